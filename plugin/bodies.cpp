#include "bodies.hpp"

#include <utility>

namespace runback::plugin {
namespace {

Vector to_game(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

}  // namespace

practice::Controls from_game(const ControllerInput& input) {
  return {input.Throttle,
          input.Steer,
          input.Pitch,
          input.Yaw,
          input.Roll,
          input.Jump != 0,
          input.ActivateBoost != 0 || input.HoldingBoost != 0,
          input.Handbrake != 0};
}

ControllerInput to_game(const practice::Controls& controls) {
  ControllerInput input{};
  input.Throttle = controls.throttle;
  input.Steer = controls.steer;
  input.Pitch = controls.pitch;
  input.Yaw = controls.yaw;
  input.Roll = controls.roll;
  input.Jump = controls.jump ? 1 : 0;
  input.ActivateBoost = input.HoldingBoost = controls.boost ? 1 : 0;
  input.Handbrake = controls.handbrake ? 1 : 0;
  return input;
}

void write_body(ActorWrapper actor, const practice::BodyWrite& write) {
  if (actor.IsNull() || !write.body) return;
  // The SDK's own QuatToRotator gives NaN for one level car in five.
  const auto [pitch, yaw, roll] = to_rotator(write.body->rotation);
  // Four calls and not SetPhysicsState: this is the way that other plugins prove on every tick.
  actor.SetLocation(to_game(write.body->location));
  actor.SetVelocity(to_game(write.body->velocity));
  actor.SetRotation({pitch, yaw, roll});
  actor.SetAngularVelocity(to_game(write.body->angular_velocity), false);
  actor.SetHidden2(write.hidden ? 1 : 0);
}

void write_car(CarWrapper car, const practice::CarWrite& write) {
  if (car.IsNull()) return;
  write_body(ActorWrapper(car.memory_address), write);
  if (write.has_flip) {
    car.SetbJumped(*write.has_flip ? 0 : 1);
    car.SetbDoubleJumped(*write.has_flip ? 0 : 1);
  }
  if (BoostWrapper boost = car.GetBoostComponent(); write.boost && !boost.IsNull()) {
    boost.SetCurrentBoostAmount(*write.boost / 100);
  }
}

void join_team(ServerWrapper& game, CarWrapper car, int team) {
  if (car.IsNull()) return;
  PriWrapper player = car.GetPRI();
  if (player.IsNull() || std::cmp_equal(player.GetTeamNum(), team)) return;
  auto teams = game.GetTeams();
  if (teams.IsNull() || team >= teams.Count()) return;
  if (TeamWrapper wanted = teams.Get(team); !wanted.IsNull()) {
    player.SetPlayerTeam(TeamInfoWrapper(wanted.memory_address));
  }
}

}  // namespace runback::plugin
