// What there is to see at each event, whichever frames a sampling keeps.
#pragma once

#include <vector>

#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// A ball or car, and the frame to take its state from.
template <class AnyTrack>
struct Sighting {
  const AnyTrack* track = nullptr;
  int frame = 0;
};

struct EventScene {
  int frame = 0;  ///< as the tables of events and of play give it
  int shown = 0;  ///< the same, except for a goal that the recording has moved on from
  /// Those on the field, the match's own first. If there is none, the one that has just gone.
  std::vector<Sighting<BallTrack>> balls{};
  /// By player: those on the field, and those whom an event names and whose car has just gone.
  std::vector<Sighting<CarTrack>> cars{};
};

/// One for each frame that has an event, in order.
std::vector<EventScene> event_scenes(const Match& match);

}  // namespace runback::rocket_league
