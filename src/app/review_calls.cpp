#include <algorithm>
#include <map>

#include "app/calls.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/review/review_json.hpp"
#include "rocket_league/review/review_words.hpp"
#include "rocket_league/review/similar_plays.hpp"
#include "store/progress_file.hpp"

namespace runback::app {
namespace {

using namespace rocket_league;

/// The index's matches, with the ids by which a page knows their files.
struct IndexedNotes {
  explicit IndexedNotes(const Call& call) : listing(indexed_matches(call)) {
    for (const MatchIndex::Match& match : listing.matches) {
      if (!match.record->is_match) continue;
      matches.push_back(&match.record->notes);
      ids.emplace(matches.back(), match.file);
    }
  }

  FileName file_name() const {
    return [this](const MatchNotes& match) { return ids.at(&match); };
  }

  MatchIndex::Listing listing;
  std::vector<const MatchNotes*> matches;
  std::map<const MatchNotes*, std::string> ids;
};

std::optional<NotedMoment> moment_named(const Arguments& given, const IndexedNotes& indexed) {
  const MomentKind kind = parse_moment_kind(given.text("kind"));
  const std::string file = given.text("file");
  const int frame = given.number("frame");
  for (const auto& [match, id] : indexed.ids) {
    if (id != file) continue;
    for (NotedMoment noted{match}; noted.index < match->situations.size(); ++noted.index) {
      if (noted.found().moment.kind == kind && noted.found().moment.frame == frame) return noted;
    }
  }
  return std::nullopt;
}

}  // namespace

void review_matches(const Call& call) {
  const IndexedNotes indexed(call);
  const std::optional<std::string> player = call.arguments.text_if_any("player");
  Warnings warnings;
  std::vector<const MatchNotes*> matches =
      reviewable(indexed.matches, player ? Whose::as_searched : Whose::commonest_player, warnings);

  call.json.key("playlists").objects(count_by_playlist(matches), [&](const auto& playlist) {
    call.json.member("name", playlist.first);
    call.json.member("matches", playlist.second);
  });
  if (const auto playlist = call.arguments.text_if_any("playlist"))
    std::erase_if(matches, [&](const MatchNotes* match) { return match->playlist != *playlist; });
  matches.resize(std::min(matches.size(), recent_matches));

  Review review = review_of(std::move(matches));
  review.warnings = std::move(warnings);
  call.json.member("unchecked", call.prover.update(review, call.files.usual_player()));
  call.json.member("coverage", coverage_of(review));
  call.json.member("title", workout_title(review));
  write_review(call.json, review, indexed.file_name());
}

void describe_habit_progress(const Call& call) {
  const IndexedNotes indexed(call);
  Warnings left_out;  // the review tells of those
  const std::vector<const MatchNotes*> matches =
      reviewable(indexed.matches, Whose::commonest_player, left_out);
  call.json.member("player", matches.empty() ? std::nullopt : matches.front()->player);
  call.json.key("habits").objects(
      progress_by_habit(practice::read_progress(call.files.home()), matches),
      [&](const HabitProgress& habit) { write_habit_progress(call.json, habit); });
}

void find_similar(const Call& call) {
  IndexedNotes indexed(call);
  JsonWriter& json = call.json;
  const std::optional<NotedMoment> given = moment_named(call.arguments, indexed);
  if (!given) {
    if (indexed.listing.read < indexed.listing.files.size()) return;
    fail("this moment is not among the player's own, in the replays that runback knows");
  }
  const NotedMoment& moment = *given;
  std::erase_if(indexed.matches, [&](const MatchNotes* match) {
    return match->account != moment.match->account ||
           match->figures.has_value() != moment.match->figures.has_value();
  });
  const FileName file_name = indexed.file_name();
  json.key("moment").object([&] { write_play(json, *moment.match, moment.found(), file_name); });
  json.member("matches", indexed.matches.size());
  json.key("plays").objects(plays_like(moment, indexed.matches), [&](const SimilarPlay& play) {
    write_play(json, *play.moment.match, play.moment.found(), file_name);
    json.member("is_mirrored", play.likeness.is_mirrored);
  });
}

}  // namespace runback::app
