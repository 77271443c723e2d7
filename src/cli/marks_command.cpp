#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/mark_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/clip/replay_json.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {
namespace {

struct Listed {
  std::string file;
  rocket_league::MarkedReplay replay;
};

std::string table_of(std::vector<Listed> replays) {
  std::ranges::stable_sort(replays, std::greater(),
                           [](auto& entry) -> auto& { return entry.replay.label.date; });
  std::vector<Row> rows{{"DATE", "NAME", "MAP", "MARK", "RECORDING", "KIND", "FRAME", "FILE"}};
  for (const auto& [file, replay] : replays) {
    const auto& [id, name, date, map] = replay.label;
    for (std::size_t i = 0; i < std::max<std::size_t>(replay.marks.size(), 1); ++i) {
      Row row = i == 0 ? Row{readable_date(replay.label), name.empty() ? "-" : name, map} : Row(3);
      const Row cells = replay.marks.empty() ? Row(4, "-") : mark_cells(i, replay.marks[i]);
      row.insert(row.end(), cells.begin(), cells.end());
      if (i == 0) row.push_back(file);
      rows.push_back(std::move(row));
    }
  }
  return align_columns(std::move(rows));
}

}  // namespace

void run_marks(const MarksCommand& command, Console& console) {
  std::vector<Listed> table;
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
    task.report.collect = [&, entry = Listed{task.report.file, std::move(replay)}] {
      if (!entry.replay.marks.empty()) ++marked;
      table.push_back(entry);
    };
  };
  const RunTotals totals = run_over_files(with_default_folders(command.run, console),
                                          {inputs::rocket_league_extension}, console, list_file);

  if (command.run.json || totals.files == totals.failed) return;
  if (!table.empty()) console.result(table_of(std::move(table)));
  console.note(formatted(
      "Found marks in {} of {}.{}", marked, counted(totals.files - totals.failed, "replay"),
      marked == 0 ? " To make one, use the game's Save Replay control during a match." : ""));
}

}  // namespace runback::cli
