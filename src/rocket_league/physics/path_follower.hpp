// Drives as the recorded player did, and steers back to their path.
#pragma once

#include "rocket_league/engine/engine.hpp"
#include "rocket_league/physics/world.hpp"

namespace runback::physics {

/// How the recorded drive is to differ by the time of its touch.
struct Detour {
  Tick touch = 0;
  float right = 0;       ///< of the path
  float ahead = 0;       ///< on it
  float jump_delay = 0;  ///< in ticks
  float flip_delay = 0;  ///< in ticks, on top of that
  float flip_turn = 0;   ///< of the stick, in radians
  float rise = 0;        ///< above the path, in the air
};

/// Empty once the recording has no car for the player.
std::optional<Controls> follow_path(const practice::Engine& engine, const Detour& detour, Tick now,
                                    const CarState& car);

}  // namespace runback::physics
