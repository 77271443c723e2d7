
#include "cli/commands/commands.hpp"
#include "cli/output/stats_text.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "rocket_league/read/read_match.hpp"

namespace runback::cli {
void run_stats(const StatsCommand& command, Console& console) {
  const bool as_json = command.run.json;
  rocket_league::Careers careers;
  Warnings repeats;
  const auto tally_file = [&](FileTask& task) {
    const rocket_league::Match match = rocket_league::read_match(task.read());
    task.note_damage(match.warnings);
    for (const std::string& remark : match.remarks()) task.remark(remark);
    const auto tallies = tally_match(match);
    if (as_json && !command.total) {
      task.json_line([&](JsonWriter& json) {
        write_match_statistics(json, match, tallies);
        json.key("warnings").array(task.report.warnings);
      });
      return;
    }
    if (!command.total)
      task.report.result = printable(task.report.file) + '\n' + match_table(match, tallies) + '\n';
    task.report.collect = [&, result = rocket_league::MatchResult(match, tallies),
                           file = task.report.file] {
      const auto earlier = careers.add(result, file);
      if (!earlier) return;
      console.warning(repeats.emplace_back(formatted(
          "{}: it is the same match as {}, and the totals count it once", file, *earlier)));
    };
  };
  const RunTotals totals =
      run_over_files(command.run, {inputs::rocket_league_extension}, console, tally_file);
  if (command.total || (!as_json && totals.files - totals.failed > 1)) {
    console.result(totals_of(careers, repeats, as_json));
  }
}

}  // namespace runback::cli
