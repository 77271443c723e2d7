#pragma once

#include "rocket_league/engine/playback.hpp"

namespace runback::practice {

/// Those of a car at rest, if the seat has none on this tick.
CarTimers timers_of(const Playback& playback, Seat seat, Tick tick);

}  // namespace runback::practice
