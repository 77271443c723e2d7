#pragma once

#include <optional>

#include "runback/scenario.hpp"

namespace runback {

/// The tick of a scenario's first frame. Empty if its bodies have no ticks, or if an edit has left
/// them at odds with the frames' times, which then decide.
std::optional<int> first_tick_of(const Scenario& scenario);

/// Moves every body that has a tick from there to its frame's time.
void move_to_frame_times(Scenario& scenario);

}  // namespace runback
