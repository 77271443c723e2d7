#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "cli/replay_input.hpp"
#include "cli/text_table.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {
namespace {

std::string moments_text(const std::string& file, const Searched& searched) {
  const rocket_league::Match& match = searched.match;
  std::vector<Row> rows;
  rows.reserve(searched.moments.size());
  for (const rocket_league::Found& found : searched.moments) {
    rows.push_back({std::string(name_of(found.moment.kind.value_or(MomentKind::mark))),
                    formatted("frame {}", found.moment.frame), found.text});
  }
  const std::string& name = match.player(searched.moments.front().player).name;
  return printable(formatted("{}  {}  {}", readable_date(match.label), name, file)) + '\n' +
         align_columns(std::move(rows), "  ") + '\n';
}

}  // namespace

void run_find(const FindCommand& command, Console& console) {
  std::size_t moments = 0;
  const RunTotals totals = run_search(
      command.run, command.search, console, [&](FileTask& task, const Searched& searched) {
        if (command.run.json) {
          task.json_line([&](JsonWriter& json) {
            write_findings(json, searched.moments, task.report.warnings);
          });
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
