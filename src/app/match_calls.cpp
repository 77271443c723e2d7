#include <algorithm>
#include <chrono>

#include "app/calls.hpp"
#include "app/json_object.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/page/charts.hpp"
#include "rocket_league/replay/replay_json.hpp"
#include "rocket_league/review/deciding_plays.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::app {
namespace {

using namespace rocket_league;

void write_row(JsonWriter& json, const MatchIndex::Match& match) {
  std::string row = json_object([&](JsonWriter& names) {
    names.member("file", match.file);
    names.member("file_name", to_utf8(match.record->notes.findings.file.filename()));
  });
  row.back() = ',';
  json.literal(row.append(match.record->row, 1));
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

MatchIndex::Listing indexed_matches(const Call& call) {
  // The first answer is short, so that it comes at once.
  const bool is_first = !call.arguments.has("from") || call.arguments.number("from") == 0;
  MatchIndex::Listing listing = call.index.list(call.arguments.text_if_any("player"),
                                                std::chrono::milliseconds(is_first ? 150 : 1'000));
  call.json.member("next", listing.read);
  call.json.member("total", listing.files.size());
  return listing;
}

void list_matches(const Call& call) {
  const MatchIndex::Listing listing = indexed_matches(call);
  call.json.key("files").array(listing.files);
  call.json.key("rows").array(listing.matches,
                              [&](const auto& match) { write_row(call.json, match); });
}

void describe_matches(const Call& call) {
  const Searcher searcher(call.files.usual_player(), true, {});
  call.json.key("rows").array(call.arguments.list("files"), [&](const Arguments& wanted) {
    const std::string file = wanted.text("file");
    write_row(call.json,
              {file, std::make_shared<MatchRecord>(record_of(call.files.path_of(file), searcher))});
  });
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
  call.json.key("deciding").objects(deciding_plays(match), [&](const Found& found) {
    write_found(call.json, found);
    call.json.member("start_frame", found.frames.first);
  });
}

/// With `most`, it gives up to that many of the moments found so far. Without, it gives all of them
/// once every replay has been read.
void find_moments(const Call& call) {
  const Arguments& given = call.arguments;
  const std::vector<MomentKind> kinds =
      parse_moment_kinds(given.text_if_any("kinds").value_or("all"));
  const std::string since = given.text_if_any("since") ? parse_day(given.text("since")) : "";
  MatchIndex::Listing listing = indexed_matches(call);
  const bool is_whole = listing.read == listing.files.size();
  std::erase_if(listing.matches, [&](const MatchIndex::Match& match) {
    const Findings& findings = match.record->notes.findings;
    return !match.record->is_match || (!findings.error && findings.label.date < since);
  });

  const auto is_wanted = [&](const Found& found) {
    return std::ranges::find(kinds, found.moment.kind) != kinds.end();
  };
  JsonWriter& json = call.json;
  std::ptrdiff_t count = 0;
  json.key("matches").array(listing.matches, [&](const MatchIndex::Match& match) {
    const Findings& findings = match.record->notes.findings;
    const bool has_room = given.has("most") ? count < given.number("most") : is_whole;
    count += std::ranges::count_if(findings.moments, is_wanted);
    if (!has_room) return;
    json.object([&] {
      json.member("file", match.file);
      json.member("file_name", to_utf8(findings.file.filename()));
      json.member("date", readable_date(findings.label));
      json.member("player", match.record->notes.player.value_or(""));
      json.key("moments").array(findings.moments, [&](const Found& found) {
        if (is_wanted(found)) json.object([&] { write_found(json, found); });
      });
      json.key("warnings").array(findings.error ? Warnings{*findings.error} : findings.warnings);
    });
  });
  json.member("count", count);
  json.member("searched", std::ranges::count_if(listing.matches, [](const auto& match) {
                return !match.record->notes.findings.error;
              }));
  const auto player = given.text_if_any("player");
  const bool is_in_none = player && is_whole && !listing.matches.empty() &&
                          std::ranges::none_of(listing.matches, [](const auto& match) {
                            return match.record->notes.player.has_value();
                          });
  json.key("warnings").array(is_in_none ? Warnings{plays_in_none(*player)} : Warnings());
}

}  // namespace runback::app
