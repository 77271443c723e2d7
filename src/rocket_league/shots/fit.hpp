// Turns a drill into a shot of the game's Custom Training. docs/custom-training.md says how.
#pragma once

#include "rocket_league/training/own_packs.hpp"
#include "runback/scenario.hpp"

namespace runback::shots {

struct Fit : training::TypedShot {
  /// From the shot's start until the car meets the ball.
  float seconds = 0;
  // How far the ball then is from the recorded one.
  float ball_error = 0;
  float velocity_error = 0;
};

/// Throws an Error that says why this play cannot be a shot. Safe to call on several threads.
Fit fit_shot(const Scenario& drill);

}  // namespace runback::shots
