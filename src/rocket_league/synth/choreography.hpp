// Where the demo's ball and cars are at any time. Times count from the end of the countdown.
#pragma once

#include <vector>

#include "runback/motion.hpp"

namespace runback::rocket_league {

struct Waypoint {
  float time;
  Vec3 location;
};

using Route = std::vector<Waypoint>;

/// A ball that flies freely from each waypoint to the next, and rests before and after.
RigidBody ball_on(const Route& route, float time);

/// A car that drives a smooth line through the waypoints, nose first, from rest to rest.
RigidBody car_on(const Route& route, float time);

}  // namespace runback::rocket_league
