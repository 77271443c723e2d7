#pragma once

#include "runback/play.hpp"

namespace runback {

/// With room beyond what the game's menu offers. Old replays send zeros before the real values.
inline bool is_plausible(const CameraSettings& camera) {
  const auto within = [](float value, float least, float most) {
    return value >= least && value <= most;
  };
  return within(camera.field_of_view, 40, 140) && within(camera.distance, 50, 1'000) &&
         within(camera.height, 0, 500) && within(camera.angle, -45, 45) &&
         within(camera.stiffness, 0, 1) && within(camera.swivel_speed, 0, 20);
}

}  // namespace runback
