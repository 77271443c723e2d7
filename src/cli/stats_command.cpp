#include <algorithm>

#include "cli/commands.hpp"
#include "cli/text_table.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "rocket_league/analysis/careers.hpp"
#include "rocket_league/game/rules.hpp"
#include "rocket_league/match/read_match.hpp"

namespace runback::cli {
namespace {

using rocket_league::Career;
using rocket_league::Tally;

/// The few statistics that fit a terminal, with their headings.
constexpr auto headlines = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"score", "SCORE"},
     {"goals", "GOALS"},
     {"assists", "ASSISTS"},
     {"saves", "SAVES"},
     {"shots", "SHOTS"},
     {"inflicted", "DEMOS"},
     {"bpm", "BPM"},
     {"avg_amount", "BOOST"},
     {"avg_speed", "SPEED"},
     {"percent_supersonic_speed", "SONIC%"},
     {"percent_behind_ball", "BEHIND%"}});

Row heading(Row row) {
  for (const auto& [name, title] : headlines) row.emplace_back(title);
  return row;
}

Row row_of(Row row, const Tally& tally) {
  const auto all = statistics_of(tally);
  for (const auto& [name, title] : headlines) {
    const auto value = std::ranges::find(all, name, &rocket_league::Statistic::name)->value;
    row.push_back(value ? formatted("{:.0f}", *value) : "-");
  }
  return row;
}

std::string match_table(const rocket_league::Match& match,
                        const rocket_league::MatchTallies& tallies) {
  std::vector<Row> rows{heading({"TEAM", "PLAYER"})};
  for (const int team : {0, 1}) {
    for (const Player& player : match.players) {
      if (player.team != team) continue;
      rows.push_back(row_of({team_name(team), player.name},
                            tallies.players[static_cast<std::size_t>(player.id)]));
    }
    rows.push_back(
        row_of({team_name(team), "(all)"}, tallies.teams[static_cast<std::size_t>(team)]));
  }
  return align_columns(std::move(rows), "  ");
}

std::string totals_of(const rocket_league::Careers& all, const Warnings& repeats, bool as_json) {
  const std::vector<Career> careers = all.sorted();
  const std::size_t files = all.matches();
  if (!as_json) {
    std::vector<Row> rows{heading({"PLAYER", "MATCHES"})};
    for (const Career& career : careers)
      rows.push_back(row_of({career.name, std::to_string(career.matches)}, career.tally));
    return formatted("Totals over {}\n{}", counted(files, "replay"),
                     align_columns(std::move(rows), "  "));
  }
  std::string line;
  JsonWriter json(line);
  json.object([&] {
    json.member("files", files);
    json.key("players").objects(careers, [&](const Career& career) {
      json.member("name", career.name);
      json.member("matches", career.matches);
      write_statistics(json.key("stats"), career.tally, false);
      json.member("account", career.account);
    });
    json.key("warnings").array(repeats);
  });
  return line + '\n';
}

}  // namespace

void run_stats(const StatsCommand& command, Console& console) {
  const bool as_json = command.run.json;
  rocket_league::Careers careers;
  Warnings repeats;
  const auto tally_file = [&](FileTask& task) {
    const rocket_league::Match match = rocket_league::read_match(task.read());
    task.note_damage(match.warnings);
    task.remark(match.score_warning);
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
