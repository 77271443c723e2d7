#include "cli/output/stats_text.hpp"

#include <algorithm>
#include <iterator>

#include "cli/output/text_table.hpp"
#include "core/format.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback::cli {
namespace {

using rocket_league::Career;
using rocket_league::Headline;
using rocket_league::Tally;

Row heading(Row row) {
  std::ranges::move(headings(&Headline::in_terminal), std::back_inserter(row));
  return row;
}

Row row_of(Row row, const Tally& tally) {
  std::ranges::move(headline_cells(tally, &Headline::in_terminal), std::back_inserter(row));
  return row;
}

}  // namespace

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
  std::string text = align_columns(std::move(rows), "  ");
  // Only then do the goals not tell who won.
  if (match.forfeit && match.winner)
    text += formatted("  The {} team won by forfeit.\n", team_name(*match.winner));
  return text;
}

std::string totals_of(const rocket_league::Careers& all, const Warnings& repeats, bool as_json) {
  const std::vector<Career> careers = all.sorted();
  const std::size_t files = all.matches();
  if (!as_json) {
    std::vector<Row> rows{heading({"PLAYER", "MATCHES"})};
    rows.front().emplace_back("WINS");
    for (const Career& career : careers) {
      rows.push_back(row_of({career.name, std::to_string(career.matches)}, career.tally));
      rows.back().push_back(std::to_string(career.wins));
    }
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
      json.member("wins", career.wins);
    });
    json.key("warnings").array(repeats);
  });
  return line + '\n';
}

}  // namespace runback::cli
