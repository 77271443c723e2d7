// The parts of a drive's messages that drills and free play share.
#pragma once

#include <optional>
#include <span>

#include "core/json_writer.hpp"
#include "rocket_league/engine/engine.hpp"
#include "rocket_league/physics/bot.hpp"

namespace runback::driving {

/// The standard arena, for the page to draw.
void write_arena(JsonWriter& json);
void write_drivers(JsonWriter& json, std::span<const Player> drivers, physics::Seat seat);
void write_bodies(JsonWriter& json, const std::optional<RigidBody>& ball, physics::Cars cars);
void write_pads(JsonWriter& json, const physics::World& world);
void write_pressed(JsonWriter& json, const Controls& pressed);
/// As the recording has them on the engine's present tick.
void write_recorded_bodies(JsonWriter& json, const practice::Engine& engine);

}  // namespace runback::driving
