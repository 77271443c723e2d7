// RocketSim in our own types. It only translates.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "rocket_league/engine/tick.hpp"
#include "rocket_league/game/hitboxes.hpp"

namespace runback::physics {

using practice::Seat;
using practice::Tick;

struct CarState : RigidBody {
  int team = 0;
  float boost = 0;
  bool on_ground = false;
  bool boosting = false;
  bool supersonic = false;
  bool is_wreck = false;
  bool is_flipping = false;
  bool has_let_go_of_jump = false;  ///< in the air, so that the next press is a second jump
  practice::CarEvents events;       ///< of the last tick
};

/// The standard arena, with one ball. The same calls give the same results on every run.
class World {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  virtual ~World() = default;

  /// It gets the next seat. A wreck stays one until it is placed again.
  virtual void add_car(int team, const rocket_league::Hitbox& hitbox) = 0;
  virtual void place_ball(const RigidBody& ball) = 0;
  /// Writes what is given, other than `has_flip`, which follows from the timers.
  virtual void write_car(Seat seat, const practice::CarWrite& write) = 0;
  /// How far the stick must be from its centre for a second jump to be a flip.
  virtual void set_dodge_dead_zone(Seat seat, float dead_zone) = 0;
  /// By its place among the standard pads. One that is taken away does not return by itself.
  virtual void set_pad(std::size_t pad, bool is_available) = 0;

  virtual void step() = 0;

  virtual RigidBody ball() const = 0;
  virtual CarState car(Seat seat) const = 0;
  virtual bool has_pad(std::size_t pad) const = 0;
};

/// Throws an Error in a build without physics.
std::unique_ptr<World> make_world();
void require_physics();

/// Takes the `.cmf` files of this folder, or of its `soccar`, in place of our own arena. It holds
/// for the whole process, and must come before the first world.
void use_meshes_in(const std::filesystem::path& folder);

}  // namespace runback::physics
