// Where a play met the ball. A shot of the game's Custom Training must bring the ball there.
#pragma once

#include <optional>

#include "rocket_league/engine/playback.hpp"
#include "rocket_league/training/training_pack.hpp"

namespace runback::shots {

using practice::Seat;
using practice::Tick;

struct Meeting {
  Tick tick = 0;  ///< of the player's touch, or of the one that they failed to make
  /// The last record of the ball before that, and its tick.
  RigidBody ball{};
  Tick ball_tick = 0;
  /// Empty if it depends on where the ball is going.
  std::optional<training::PackType> type{};
};

/// One, or for a goal that the player did not touch, the best places to save it. Throws an Error if
/// the drill is about something that a shot cannot hold.
std::vector<Meeting> meetings_in(const practice::Playback& playback, Seat seat);

/// The last touch by anyone from `from` on and before `end`.
std::optional<Tick> last_touch(const practice::Playback& playback, Tick from, Tick end);

}  // namespace runback::shots
