#include "rocket_league/match/on_field.hpp"

#include <algorithm>
#include <iterator>

namespace runback::rocket_league {

OnField::OnField(const Match& match) : match_(match), changes_{0, match.timeline.size()} {
  const auto add = [&](const Track& track) {
    changes_.insert(changes_.end(), {track.frames.first, track.frames.end});
  };
  std::ranges::for_each(match.car_tracks, add);
  std::ranges::for_each(match.ball_tracks, add);
  std::ranges::sort(changes_);
}

void OnField::look_at(int frame) {
  const auto next = std::ranges::upper_bound(changes_, frame);
  unchanged_ = {*std::prev(next), *next};
  ball_ = match_.ball_at(frame);
  cars_.clear();
  for (const Player& player : match_.players) {
    if (const CarTrack* car = match_.car_of(player.id, frame)) cars_.push_back(car);
  }
}

}  // namespace runback::rocket_league
