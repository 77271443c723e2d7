// What a drill asks of the player, as read from its recording.
#pragma once

#include <cstdint>

#include "rocket_league/engine/advantage.hpp"

namespace runback::practice {

enum class Aim : std::uint8_t { free_play, score, defend, kickoff, challenge, keep, touch, aerial };

/// What this seat is to do. A drill's kind holds only for the player whose moment it is.
Aim aim_of(const Playback& playback, Seat seat);

/// A touch this near to a moment is the moment's own.
constexpr Tick same_touch = 3 * ticks_per_second / 10;

/// From `from` on and before `end`.
std::optional<Tick> last_own_touch(const Playback& playback, Seat seat, Tick from, Tick end);

/// When the recording has what the drill is about: the touch, the shot or the goal.
Tick key_tick_of(const Playback& playback, Seat seat, Tick start);

/// Touches before this tick only set the play up, as the recorded player's did.
Tick end_of_set_up(const Playback& playback, Seat seat, Tick start);

/// How long after a touch it shows what the touch has done.
constexpr Tick time_to_settle = 5 * ticks_per_second / 4;

/// The advantage that an attempt has to leave the team with: clearly more than a recorded mistake
/// did, and about as much as a recorded success did.
float advantage_to_reach(const Playback& playback, Seat seat, Tick start, FieldReader& field);

}  // namespace runback::practice
