// When players join and leave, and how their cameras are set.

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
    const Journal::Index participant = journal.cameras[camera].owner;
    if (participant == Journal::none) continue;
    if (const auto player = identities.player_of_participant[participant])
      match.ball_cams[static_cast<std::size_t>(*player)].push_back({frame, is_on});
  }
}

void find_camera_settings(const Journal& journal, const Identities& identities, Match& match) {
  const auto note = [&](Journal::Index participant, const std::optional<CameraSettings>& settings) {
    if (participant == Journal::none || !settings) return;
    if (const auto player = identities.player_of_participant[participant])
      match.players[static_cast<std::size_t>(*player)].camera = settings;
  };
  for (Journal::Index index = 0; index < journal.participants.size(); ++index)
    note(index, journal.participants[index].camera);
  for (const Journal::Camera& camera : journal.cameras) note(camera.owner, camera.settings);
}

}  // namespace runback::rocket_league
