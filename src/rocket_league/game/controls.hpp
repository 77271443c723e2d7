#pragma once

namespace runback {

/// What a driver presses, in the order of RLGym's action. The axes go from -1 to 1.
struct Controls {
  float throttle = 0;
  float steer = 0;  ///< positive is right
  float pitch = 0;  ///< positive lifts the nose
  float yaw = 0;    ///< positive is right
  float roll = 0;   ///< positive lowers the right side
  bool jump = false;
  bool boost = false;
  bool handbrake = false;

  bool operator==(const Controls&) const = default;
};

}  // namespace runback
