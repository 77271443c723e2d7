#include "rocket_league/moments/kinds.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/moments/sentences.hpp"

namespace runback::rocket_league {
namespace {

/// A player who is demolished at the moment is still in the match.
bool is_in_match(const Match& match, PlayerId player, int frame) {
  constexpr float respawn_seconds = 3.5F;
  return car_in_window(match, player,
                       {match.timeline.frame_after(frame, -respawn_seconds), frame + 1},
                       frame) != nullptr;
}

/// Goals, marks and all kickoffs, which the game records.
void add_recorded_moments(const Match& match, PlayerId player, std::vector<Moment>& moments) {
  for (int number = 1; const Goal& goal : match.goals) {
    const int frame = match.frame_showing(goal);
    const MomentKind kind = kind_of_goal(match, number, player);
    if (kind == MomentKind::scored ? goal.player == player : is_in_match(match, player, frame))
      moments.push_back({frame, number, {}, kind});
    ++number;
  }
  for (Moment& moment : marked_moments(match)) {
    moment.kind = MomentKind::mark;
    if (is_in_match(match, player, moment.frame)) moments.push_back(moment);
  }
  for (const Event& event : match.events) {
    if (event.type == EventType::kickoff)
      moments.push_back({.frame = event.frame, .kind = MomentKind::kickoff});
  }
}

void add_if_own(const Appraiser& appraiser, const Moment& moment, PlayerId player,
                std::vector<Found>& found) {
  if (moment.kind == MomentKind::kickoff &&
      !kickoff_at(appraiser.view(), moment.frame).is_taken_by(player))
    return;
  found.push_back(described(appraiser, moment, player));
}

int frame_of(const Found& found) {
  return found.moment.frame;
}

}  // namespace

std::vector<MomentKind> all_moment_kinds() {
  std::vector<MomentKind> kinds(moment_kind_names.size());
  for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<MomentKind>(i);
  return kinds;
}

MomentKind parse_moment_kind(std::string_view name) {
  for (const MomentKind kind : all_moment_kinds()) {
    if (equal_ignoring_ascii_case(name_of(kind), name)) return kind;
  }
  fail("\"{}\" is not a kind; choose from: {}, or all", name, joined(moment_kind_names, ", "));
}

std::vector<MomentKind> parse_moment_kinds(std::string_view text) {
  std::vector<MomentKind> kinds;
  for (const std::string_view word : split_list(text)) {
    if (equal_ignoring_ascii_case(word, "all")) return all_moment_kinds();
    kinds.push_back(parse_moment_kind(word));
  }
  return kinds;
}

std::vector<Found> moments_of(const Appraiser& appraiser, PlayerId player) {
  const Match& match = appraiser.view().match;
  std::vector<Moment> moments;
  for (const Incident& incident : appraiser.incidents()) {
    if (incident.player == player)
      moments.push_back({.frame = incident.frame, .kind = incident.kind});
  }
  add_recorded_moments(match, player, moments);
  std::vector<Found> found;
  for (const Moment& moment : moments) add_if_own(appraiser, moment, player, found);
  std::ranges::stable_sort(found, {}, frame_of);
  return found;
}

std::vector<Found> moments_of(const Match& match, PlayerId player,
                              std::span<const MomentKind> kinds) {
  using enum MomentKind;
  if (player < 0 || player >= std::ssize(match.players)) fail("there is no player {}", player);
  if (match.timeline.size() == 0) return {};
  const auto is_unwanted = [&](const Moment& moment) {
    return std::ranges::find(kinds, moment.kind) == kinds.end();
  };
  const auto is_recorded = [](MomentKind kind) {
    return kind == mark || kind == scored || kind == conceded || kind == kickoff;
  };
  std::vector<Found> found;
  if (!std::ranges::all_of(kinds, is_recorded)) {
    found = moments_of(Appraiser(match, match.timeline.all(), {player}), player);
    std::erase_if(found, [&](const Found& each) { return is_unwanted(each.moment); });
    return found;
  }
  std::vector<Moment> moments;
  add_recorded_moments(match, player, moments);
  std::erase_if(moments, is_unwanted);
  for (const Moment& moment : moments)
    add_if_own(Appraiser(match, frames_around(match, moment.frame), {player}), moment, player,
               found);
  std::ranges::stable_sort(found, {}, frame_of);
  return found;
}

Moment moment_of_kind(const Match& match, PlayerId player, MomentKind kind, int frame) {
  for (const Found& found : moments_of(match, player, std::array{kind})) {
    if (found.moment.frame == frame) return found.moment;
  }
  fail("the replay no longer has this moment");
}

}  // namespace runback::rocket_league
