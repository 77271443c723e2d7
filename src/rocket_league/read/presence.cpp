// When players join and leave, and when they have ball cam on.

#include <algorithm>
#include <vector>

#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

/// Everyone who is there arrives in the first frames, and again after missing ones.
bool is_arrival_of_all(const Timeline& timeline, int frame) {
  const auto is_just_after = [&](int start) {
    return frame >= start && timeline.time(frame) - timeline.time(start) < 1;
  };
  return is_just_after(0) || std::ranges::any_of(timeline.missing, [&](FrameRange missing) {
           return missing.end < timeline.size() && is_just_after(missing.end);
         });
}

}  // namespace

void add_joins_and_leaves(const Journal& journal, const Identities& identities, Match& match) {
  std::vector<bool> is_playing(journal.participants.size());
  for (const auto& [frame, participant, has_team] : journal.team_changes) {
    const auto player = identities.player_of_participant[participant];
    if (!player || is_playing[participant] == has_team) continue;
    is_playing[participant] = has_team;
    if (match.timeline.is_missing(frame) || is_arrival_of_all(match.timeline, frame)) continue;
    match.events.push_back(
        {frame, has_team ? EventType::join : EventType::leave, player, match.player(*player).team});
  }
}

void find_ball_cams(const Journal& journal, const Identities& identities, Match& match) {
  match.ball_cams.resize(match.players.size());
  for (const auto& [frame, camera, is_on] : journal.ball_cams) {
    const Journal::Index participant = journal.camera_owners[camera];
    if (participant == Journal::none) continue;
    if (const auto player = identities.player_of_participant[participant])
      match.ball_cams[static_cast<std::size_t>(*player)].push_back({frame, is_on});
  }
}

}  // namespace runback::rocket_league
