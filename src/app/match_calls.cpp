#include <algorithm>
#include <chrono>

#include "app/calls.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/kinds.hpp"
#include "rocket_league/clip/moments.hpp"
#include "rocket_league/clip/replay_json.hpp"
#include "rocket_league/clip/summary.hpp"
#include "rocket_league/match/read_match.hpp"
#include "rocket_league/page/charts.hpp"
#include "rocket_league/scenario/pack_drills.hpp"
#include "rocket_league/scenario/trim.hpp"
#include "rocket_league/wire/marks.hpp"
#include "uoservice/world/history.hpp"

namespace runback::app {
namespace {

using namespace rocket_league;

/// A call over many files answers after about this long, and the page asks for the rest.
class TimeLimit {
 public:
  bool has_passed() const { return std::chrono::steady_clock::now() > end_; }

 private:
  std::chrono::steady_clock::time_point end_ =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
};

void write_match_row(JsonWriter& json, const Match& match) {
  const Summary summary = summarise(match);
  const int team = match.recorder ? match.player(*match.recorder).team : 0;
  const int own = summary.score[team == 1 ? 1 : 0];
  const int other = summary.score[team == 1 ? 0 : 1];
  std::string_view result = own > other ? "won" : "lost";
  if (own == other) result = "drawn";
  json.member("date", match.label.date.empty() ? "" : readable_date(match.label));
  json.member("name", match.label.name);
  json.member("result", match.recorder && !match.recorder_is_guess ? result : "");
  json.member("score", formatted("{}:{}", own, other));
  json.member("playlist", summary.playlist_name.empty() ? summary.mode : summary.playlist_name);
  for (const auto& [key, side] : {std::pair{"team", team}, std::pair{"opponents", 1 - team}}) {
    json.key(key).array(match.players, [&, wanted = side](const Player& player) {
      if (player.team == wanted) json.value(player.name);
    });
  }
  json.member("marks", marked_moments(match).size());
  json.key("warnings").array(match.warnings);
}

/// The members of a file's row, or the reason why it has none.
std::string row_of(const std::string& id, const std::filesystem::path& path) {
  const auto row_with = [&](auto write_members) {
    std::string text;
    JsonWriter json(text);
    json.object([&] {
      json.member("file", id);
      json.member("file_name", to_utf8(path.filename()));
      write_members(json);
    });
    return text;
  };
  try {
    const Buffer file = read_file(path);
    if (inputs::kind_of(file, path) == inputs::FileKind::uoservice)
      return row_with(
          [&](JsonWriter& json) { json.member("steps", uoservice::History(file).streams.steps); });
    return row_with([&](JsonWriter& json) { write_match_row(json, read_match(file)); });
  } catch (const Error& error) {
    return row_with([&](JsonWriter& json) { json.member("error", error.what()); });
  }
}

Scenario cut_from_replay(const Match& match, std::string file_name, const Arguments& arguments) {
  const PlayerId player = arguments.number(arguments.has("kind") ? "player" : "driver");
  if (player < 0 || player >= std::ssize(match.players)) fail("there is no player {}", player);
  if (!arguments.has("kind")) {
    return cut_scenario(match, std::move(file_name), {arguments.number("last")},
                        {.player = player, .first_frame = arguments.number("first")});
  }
  for (const Found& found : moments_of(match, player, parse_moment_kinds(arguments.text("kind")))) {
    if (found.moment.frame == arguments.number("frame"))
      return cut_scenario(match, std::move(file_name), found.moment, {.player = player});
  }
  fail("the replay no longer has this moment");
}

}  // namespace

void list_matches(const Call& call) {
  const auto files =
      call.library.list({inputs::rocket_league_extension, inputs::uoservice_extension});
  call.json.key("files").array(files, [&](const Library::File& file) { call.json.value(file.id); });
}

void describe_matches(const Call& call) {
  const TimeLimit limit;
  std::vector<std::string> rows;
  for (const Arguments& wanted : call.arguments.list("files")) {
    const std::string id = wanted.text("file");
    rows.push_back(row_of(id, call.library.path_of(id)));
    if (limit.has_passed()) break;
  }
  call.json.key("rows").array(rows, [&](const std::string& row) { call.json.literal(row); });
}

void describe_match(const Call& call) {
  const auto path = call.library.path_of(call.arguments.text("file"));
  const Match match = naming_file(path, [&] { return read_match(read_file(path)); });
  write_match_statistics(call.json, match, tally_match(match));
  call.json.member("recorder", match.recorder);
  write_charts(call.json, match);
}

void find_moments(const Call& call) {
  const Arguments& given = call.arguments;
  const Search search{parse_moment_kinds(given.text_if_any("kinds").value_or("all")),
                      given.text_if_any("player"), given.text_if_any("since")};
  auto next = static_cast<std::size_t>(std::max(0, given.number("from")));
  const auto searcher = call.library.searcher(search, next == 0);
  const TimeLimit limit;
  std::vector<Findings> all;
  std::vector<std::string> players;
  for (; next < searcher->files().size() && (all.empty() || !limit.has_passed()); ++next) {
    Findings& findings = all.emplace_back(Findings{searcher->files()[next]});
    std::string& name = players.emplace_back();
    try {
      const Match match = read_match(read_file(findings.file));
      const auto player = searcher->player_in(match, findings.warnings);
      if (player) name = match.player(*player).name;
      findings.label = match.label;
      findings.moments = searcher->moments_in(match, player);
    } catch (const Error& error) {
      findings.warnings.emplace_back(error.what());
    }
  }
  JsonWriter& json = call.json;
  json.member("next", next);
  json.member("total", searcher->files().size());
  json.key("matches").objects(all, [&](const Findings& findings) {
    json.member("file", call.library.id_of(findings.file));
    json.member("file_name", to_utf8(findings.file.filename()));
    json.member("date", readable_date(findings.label));
    json.member("player", players[static_cast<std::size_t>(&findings - all.data())]);
    write_findings(json, findings.moments, findings.warnings);
  });
}

Scenario scenario_for(const Arguments& arguments, Library& library) {
  const auto path = library.path_of(arguments.text("file"));
  return naming_file(path, [&] {
    const Buffer file = read_file(path);
    const inputs::FileKind kind = inputs::kind_of(file, path);
    const bool is_from_replay =
        kind != inputs::FileKind::scenario && kind != inputs::FileKind::pack;
    Scenario scenario;
    if (is_from_replay) {
      scenario = cut_from_replay(read_match(file), to_utf8(path.filename()), arguments);
    } else {
      scenario = kind == inputs::FileKind::pack
                     ? drill_of(parse_pack(file), arguments.number("drill"))
                     : parse_scenario(file);
    }
    if (!arguments.has("first") || (is_from_replay && !arguments.has("kind"))) return scenario;
    return trimmed(scenario, arguments.number("first"), arguments.number("last"),
                   arguments.number("driver"));
  });
}

}  // namespace runback::app
