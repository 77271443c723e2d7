// How a bot gets its car somewhere. Which place that is, bot.hpp decides.
#pragma once

#include <glm/vec2.hpp>

#include "rocket_league/physics/world.hpp"

namespace runback::physics {

using Vec2 = glm::vec2;

/// The signed angle from one direction to the other. Positive is to the right.
float turn_between(Vec2 from, Vec2 to);
Vec2 turned(Vec2 direction, float angle);
/// Along x for a vector without length.
Vec2 unit(Vec2 vector);
Vec2 nose_of(const RigidBody& car);

/// A way over the floor that ends at a place, heading in a given direction.
struct Route {
  Route(const CarState& car, Vec2 place, Vec2 last_heading);

  Vec2 heading{0};  ///< to take now
  float length = 0;
  float top_speed = 0;  ///< at which its curve can be held
};

/// A rough estimate, for a car that goes no faster than `top_speed`.
float seconds_to_drive(const CarState& car, const Route& route, float top_speed, bool boosts);

Controls drive(const CarState& car, Vec2 heading, float speed, bool boosts);
/// In the air: wheels down, and the nose along the heading.
Controls land(const CarState& car, Vec2 heading);

/// In the air: the nose along the direction.
Controls point(const CarState& car, Vec3 direction);

/// How long a held jump, or above its reach a double jump, takes to lift a car this far.
float seconds_to_rise(float height);
constexpr float single_jump_height = 210;

}  // namespace runback::physics
