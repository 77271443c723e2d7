#include "rocket_league/analysis/event_scenes.hpp"

#include <map>
#include <optional>
#include <set>
#include <utility>

#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

/// A little longer than a demolished car takes to come back.
constexpr float just_gone_seconds = 4;

/// The track that ended last before the frame, among those wanted, if it has only just ended.
template <class AnyTrack>
std::optional<Sighting<AnyTrack>> just_gone(const Timeline& timeline,
                                            const std::vector<AnyTrack>& tracks, int frame,
                                            auto is_wanted) {
  std::optional<Sighting<AnyTrack>> latest;
  for (const AnyTrack& track : tracks) {
    const int last = track.frames.end - 1;
    if (last >= frame || !track.frames.contains(last) || !is_wanted(track)) continue;
    if (!latest || last > latest->frame) latest = {&track, last};
  }
  if (latest && timeline.time(frame) - timeline.time(latest->frame) > just_gone_seconds) return {};
  return latest;
}

void add_balls(const Match& match, EventScene& scene) {
  for (const BallTrack& ball : match.ball_tracks) {
    if (ball.frames.contains(scene.shown)) scene.balls.push_back({&ball, scene.shown});
  }
  if (!scene.balls.empty()) return;
  const auto any = [](const BallTrack& /*ball*/) { return true; };
  if (const auto gone = just_gone(match.timeline, match.ball_tracks, scene.shown, any))
    scene.balls.push_back(*gone);
}

void add_cars(const Match& match, const std::set<PlayerId>& named, EventScene& scene) {
  for (const Player& player : match.players) {
    if (const CarTrack* car = match.car_of(player.id, scene.shown)) {
      scene.cars.push_back({car, scene.shown});
    } else if (named.contains(player.id)) {
      const auto is_theirs = [&](const CarTrack& other) { return other.player == player.id; };
      if (const auto gone = just_gone(match.timeline, match.car_tracks, scene.shown, is_theirs))
        scene.cars.push_back(*gone);
    }
  }
}

}  // namespace

std::vector<EventScene> event_scenes(const Match& match) {
  const Timeline& timeline = match.timeline;
  if (timeline.size() == 0) return {};
  std::map<int, std::set<PlayerId>> named;
  const Play play(match);
  for (const Event& event : play.events) {
    std::set<PlayerId>& players = named[event.frame];
    if (event.player) players.insert(*event.player);
    if (event.victim) players.insert(*event.victim);
  }
  std::map<int, int> goals_shown;
  for (const Goal& goal : match.goals) {
    // A last goal can lie past the end. Its event is then on the last frame, and `kickoffs` is not.
    for (const int frame : {goal.frame, timeline.clamp(goal.frame)}) {
      goals_shown[frame] = match.frame_showing(goal);
      named.try_emplace(frame);
    }
  }

  std::vector<EventScene> scenes;
  scenes.reserve(named.size());
  for (const auto& [frame, players] : named) {
    const auto goal = goals_shown.find(frame);
    EventScene scene{frame, goal != goals_shown.end() ? goal->second : timeline.clamp(frame)};
    add_balls(match, scene);
    add_cars(match, players, scene);
    scenes.push_back(std::move(scene));
  }
  return scenes;
}

}  // namespace runback::rocket_league
