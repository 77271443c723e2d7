#include <utility>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/output/moment_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/replay/replay_json.hpp"

namespace runback::cli {
void run_marks(const MarksCommand& command, Console& console) {
  std::vector<ListedMarks> table;
  std::size_t marked = 0;
  const auto list_file = [&](FileTask& task) {
    SparseFile file(task.input.open());
    rocket_league::MarkedReplay replay = marks_in(file, task);
    task.note_damage(replay.warnings);
    if (replay.marks.empty() && !command.all) return;
    if (command.run.json) {
      task.json_line([&](JsonWriter& json) {
        rocket_league::write_marked_replay(json, replay.label, replay.marks);
      });
      return;
    }
    task.report.collect = [&, entry = ListedMarks{task.report.file, std::move(replay)}] {
      if (!entry.replay.marks.empty()) ++marked;
      table.push_back(entry);
    };
  };
  const RunTotals totals = run_over_files(with_default_folders(command.run, console),
                                          {inputs::rocket_league_extension}, console, list_file);

  if (command.run.json || totals.files == totals.failed) return;
  if (!table.empty()) console.result(marks_table(std::move(table)));
  console.note(formatted(
      "Found marks in {} of {}.{}", marked, counted(totals.files - totals.failed, "replay"),
      marked == 0 ? " To make one, use the game's Save Replay control during a match." : ""));
}

}  // namespace runback::cli
