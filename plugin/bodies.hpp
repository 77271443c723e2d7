// Translation between the engine's values and the game's objects.
#pragma once

#include "practice/tick.hpp"
#include "sdk.hpp"

namespace runback::plugin {

inline Vec3 from_game(const Vector& vector) {
  return {vector.X, vector.Y, vector.Z};
}

practice::Controls from_game(const ControllerInput& input);
ControllerInput to_game(const practice::Controls& controls);

// These take null wrappers too.
void write_body(ActorWrapper actor, const practice::BodyWrite& write);
void write_car(CarWrapper car, const practice::CarWrite& write);
void join_team(ServerWrapper& game, CarWrapper car, int team);

}  // namespace runback::plugin
