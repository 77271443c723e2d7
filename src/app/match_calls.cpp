#include <algorithm>
#include <chrono>

#include "app/calls.hpp"
#include "inputs/file_kind.hpp"
#include "os/input_file.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/page/charts.hpp"
#include "rocket_league/replay/replay_json.hpp"
#include "rocket_league/replay/summary.hpp"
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
  const bool is_guess = match.recorder_basis == RecorderBasis::guess;
  json.member("date", match.label.date.empty() ? "" : readable_date(match.label));
  json.member("name", match.label.name);
  json.member("result", is_guess ? "" : result);
  json.member("score", formatted("{}:{}", own, other));
  json.member("playlist", summary.playlist_name.empty() ? summary.mode : summary.playlist_name);
  for (const auto& [key, side] : {std::pair{"team", team}, std::pair{"opponents", 1 - team}}) {
    json.key(key).array(match.players, [&, wanted = side](const Player& player) {
      if (player.team == wanted) json.value(player.name);
    });
  }
  json.member("marks", marked_moments(match).size());
  json.key("warnings").array(summary.warnings);
  json.member("is_damaged", !match.warnings.empty());
  json.member("side_is_guess", is_guess);
}

/// The members of a file's row, or the reason why it has none.
std::string row_of(const std::string& id, KnownFiles& files) {
  const std::filesystem::path path = files.path_of(id);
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
    return row_with(
        [&](JsonWriter& json) { write_match_row(json, files.usual_player()->read(file)); });
  } catch (const Error& error) {
    return row_with([&](JsonWriter& json) { json.member("error", error.what()); });
  }
}

void write_scoreboard(JsonWriter& json, const Match& match, const MatchTallies& tallies) {
  std::vector<Player> players = match.players;
  const auto tally_of = [&](const Player& player) -> const Tally& {
    return tallies.players[static_cast<std::size_t>(player.id)];
  };
  std::ranges::stable_sort(players, {}, [&](const Player& player) {
    return std::pair(player.team, -tally_of(player)[Tally::score]);
  });
  json.key("headings").array(headings(&Headline::in_app));
  json.key("scoreboard").objects(players, [&](const Player& player) {
    json.member("player", player.id);
    json.key("cells").array(headline_cells(tally_of(player), &Headline::in_app));
  });
}

}  // namespace

void list_matches(const Call& call) {
  const auto files =
      call.files.list({inputs::rocket_league_extension, inputs::uoservice_extension});
  call.json.key("files").array(files,
                               [&](const KnownFiles::File& file) { call.json.value(file.id); });
}

void describe_matches(const Call& call) {
  const TimeLimit limit;
  std::vector<std::string> rows;
  for (const Arguments& wanted : call.arguments.list("files")) {
    rows.push_back(row_of(wanted.text("file"), call.files));
    if (limit.has_passed()) break;
  }
  call.json.key("rows").array(rows, [&](const std::string& row) { call.json.literal(row); });
}

void describe_match(const Call& call) {
  const auto source = call.files.open(call.arguments.text("file"));
  if (source->match() == nullptr) fail("this file is not a replay");
  const Match& match = *source->match();
  const MatchTallies tallies = tally_match(match);
  write_match_statistics(call.json, match, tallies);
  write_scoreboard(call.json, match, tallies);
  call.json.member("recorder", match.recorder);
  write_charts(call.json, match);
}

void find_moments(const Call& call) {
  const Arguments& given = call.arguments;
  const Search search{parse_moment_kinds(given.text_if_any("kinds").value_or("all")),
                      given.text_if_any("player"), given.text_if_any("since")};
  auto next = static_cast<std::size_t>(std::max(0, given.number("from")));
  const auto searcher = call.files.searcher(search, next == 0);
  const TimeLimit limit;
  JsonWriter& json = call.json;
  const auto& files = searcher->files();
  json.key("matches").array_of([&] {
    for (const std::size_t first = next;
         next < files.size() && (next == first || !limit.has_passed()); ++next) {
      Searched searched = searcher->search({files[next]});
      if (searched.error) searched.warnings.push_back(*searched.error);
      json.object([&] {
        json.member("file", call.files.id_of(searched.file));
        json.member("file_name", to_utf8(searched.file.filename()));
        json.member("date", readable_date(searched.label));
        json.member("player", searched.player ? searched.match.player(*searched.player).name : "");
        write_findings(json, searched);
      });
    }
  });
  json.member("next", next);
  json.member("total", files.size());
  json.key("warnings").array(next >= files.size() ? searcher->warnings() : Warnings());
}

Scenario scenario_for(const Arguments& arguments, KnownFiles& files) {
  const auto source = files.open(arguments.text("file"));
  return naming_file(files.path_of(arguments.text("file")), [&] {
    DrillChoice choice;
    if (source->pack() != nullptr) choice.number = arguments.number("drill");
    if (source->match() != nullptr && arguments.has("kind")) {
      const PlayerId player = arguments.number("player");
      choice.options.player = player;
      choice.moment =
          moment_of_kind(*source->match(), player, parse_moment_kind(arguments.text("kind")),
                         arguments.number("frame"));
    }
    if (arguments.has("first"))
      choice.clip = {arguments.number("first"), arguments.number("last"),
                     arguments.number("driver")};
    return source->drill(choice);
  });
}

}  // namespace runback::app
