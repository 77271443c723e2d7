// Drives, jumps or flies to meet the ball at one chosen place and time.
#pragma once

#include <optional>

#include "rocket_league/physics/world.hpp"

namespace runback::physics {

struct Strike {
  Tick touch = 0;
  Vec3 ball{0};       ///< at that tick
  float aim = 0;      ///< the angle, seen from above, at which the car meets the ball
  float swing = 0;    ///< from 0, straight at the ball, to 1, on a curve that ends along the aim
  float reach = 130;  ///< between the two centres, seen from above
  float under = 70;   ///< the car's centre lies this far below the ball's
  float hurry = 1;    ///< over 1, the car drives faster at first
  bool flips = false;
};

class Striker {
 public:
  explicit Striker(const Strike& strike) : strike_(strike) {}

  /// Once on each tick.
  Controls controls(Tick now, const CarState& car);

 private:
  Vec3 place() const;
  float rise() const;
  float seconds_in_air() const;
  Controls approach(float seconds_left, const CarState& car) const;
  Controls fly(float seconds_left, const CarState& car) const;
  Controls after_take_off(Tick now, Tick since, const CarState& car) const;

  Strike strike_;
  std::optional<Tick> take_off_;
};

}  // namespace runback::physics
