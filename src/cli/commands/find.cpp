
#include "cli/commands/commands.hpp"
#include "cli/output/moment_text.hpp"
#include "cli/replay_input.hpp"
#include "core/format.hpp"

namespace runback::cli {
void run_find(const FindCommand& command, Console& console) {
  std::size_t moments = 0;
  const RunTotals totals = run_search(
      command.run, command.search, console,
      [&](FileTask& task, const rocket_league::Searched& searched) {
        if (command.run.json) {
          task.json_line([&](JsonWriter& json) { write_findings(json, searched); });
        } else if (!searched.moments.empty()) {
          task.report.result = moments_text(task.report.file, searched);
        }
        task.report.collect = [&moments, count = searched.moments.size()] { moments += count; };
      });
  if (command.run.json || totals.files == totals.failed) return;
  console.note(formatted(
      "Found {} in {}.{}", counted(moments, "moment"),
      counted(totals.files - totals.failed, "replay"),
      moments > 0 ? " With the same options, `runback scenario -o NAME.runback` makes them a pack."
                  : ""));
}

}  // namespace runback::cli
