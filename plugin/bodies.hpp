// Translation between the engine's values and the game's objects.
#pragma once

#include "rocket_league/engine/tick.hpp"
#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

inline Vec3 from_game(const Vector& vector) {
  return {vector.X, vector.Y, vector.Z};
}

Controls from_game(const ControllerInput& input);
ControllerInput to_game(const Controls& controls);

RigidBody read_body(ActorWrapper actor);
practice::SeenCar read_car(CarWrapper& car);

// These take null wrappers too, but never a wreck.
void write_ball(const BallWrapper& ball, const practice::BodyWrite& write, Selftest& selftest);
void write_car(CarWrapper car, const practice::CarWrite& write, Selftest& selftest);
/// Freeplay gives every new car unlimited boost.
void let_boost_run_out(CarWrapper car);
void join_team(ServerWrapper& game, CarWrapper car, int team, Selftest& selftest);

}  // namespace runback::plugin
