#include "bodies.hpp"

#include <cmath>
#include <utility>

#include "rocket_league/game/geometry.hpp"

namespace runback::plugin {
namespace {

Vector to_game(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

/// Returns whether the actor is then where it should be.
bool place(ActorWrapper actor, const RigidBody& body) {
  // The SDK's own QuatToRotator gives NaN for one level car in five.
  const auto [pitch, yaw, roll] = to_rotator(body.rotation);
  // Four calls and not SetPhysicsState: this is the way that other plugins prove on every tick.
  actor.SetLocation(to_game(body.location));
  actor.SetVelocity(to_game(body.velocity));
  actor.SetRotation({pitch, yaw, roll});
  actor.SetAngularVelocity(to_game(body.angular_velocity), false);
  return length_squared(from_game(actor.GetLocation()) - body.location) < 1;
}

}  // namespace

Controls from_game(const ControllerInput& input) {
  return {input.Throttle,
          input.Steer,
          input.Pitch,
          input.Yaw,
          input.Roll,
          input.Jump != 0,
          input.ActivateBoost != 0 || input.HoldingBoost != 0,
          input.Handbrake != 0};
}

ControllerInput to_game(const Controls& controls) {
  ControllerInput input{};
  input.Throttle = controls.throttle;
  input.Steer = controls.steer;
  input.Pitch = controls.pitch;
  input.Yaw = controls.yaw;
  input.Roll = controls.roll;
  // Without these, every flip would be a double jump.
  input.DodgeForward = -controls.pitch;
  input.DodgeStrafe = controls.yaw;
  input.Jump = controls.jump ? 1 : 0;
  input.ActivateBoost = input.HoldingBoost = controls.boost ? 1 : 0;
  input.Handbrake = controls.handbrake ? 1 : 0;
  return input;
}

RigidBody read_body(ActorWrapper actor) {
  const auto [pitch, yaw, roll] = actor.GetRotation();
  const auto wrapped = [](int angle) { return static_cast<std::int16_t>(angle); };
  return {from_game(actor.GetLocation()),
          to_quaternion({wrapped(pitch), wrapped(yaw), wrapped(roll)}),
          from_game(actor.GetVelocity())};
}

practice::SeenCar read_car(CarWrapper& car) {
  practice::SeenCar seen{read_body(car.memory_address), car.IsOnGround()};
  if (BoostWrapper boost = car.GetBoostComponent(); !boost.IsNull())
    seen.boost = 100 * boost.GetCurrentBoostAmount();
  return seen;
}

void write_ball(const BallWrapper& ball, const practice::BodyWrite& write, Selftest& selftest) {
  if (ball.memory_address == 0 || !write.body) return;
  // The game draws a hidden ball all the same, and shrinking it breaks flip resets.
  const RigidBody under_the_floor{{0, 0, -600}};
  selftest.note(Call::place_ball,
                place(ball.memory_address, write.hidden ? under_the_floor : *write.body));
}

void write_car(CarWrapper car, const practice::CarWrite& write, Selftest& selftest) {
  if (car.IsNull()) return;
  if (write.body) {
    selftest.note(Call::place_car, place(car.memory_address, *write.body));
    car.SetHidden2(write.hidden ? 1 : 0);
  }
  if (write.has_flip) {
    car.SetbJumped(*write.has_flip ? 0 : 1);
    car.SetbDoubleJumped(*write.has_flip ? 0 : 1);
  }
  if (BoostWrapper boost = car.GetBoostComponent(); write.boost && !boost.IsNull()) {
    const float amount = *write.boost / 100;
    boost.SetCurrentBoostAmount(amount);
    selftest.note(Call::set_boost, std::abs(boost.GetCurrentBoostAmount() - amount) < 0.01F);
  }
}

void let_boost_run_out(CarWrapper car) {
  if (car.IsNull()) return;
  BoostWrapper boost = car.GetBoostComponent();
  if (boost.IsNull()) return;
  boost.SetUnlimitedBoostRefCount(0);
  boost.SetRechargeRate(0);
}

void join_team(ServerWrapper& game, CarWrapper car, int team, Selftest& selftest) {
  if (car.IsNull()) return;
  PriWrapper player = car.GetPRI();
  if (player.IsNull() || std::cmp_equal(player.GetTeamNum(), team)) return;
  auto teams = game.GetTeams();
  if (teams.IsNull() || team >= teams.Count()) return;
  TeamWrapper wanted = teams.Get(team);
  if (wanted.IsNull()) return;

  player.SetPlayerTeam(TeamInfoWrapper(wanted.memory_address));
  if (!selftest.note(Call::change_team, std::cmp_equal(player.GetTeamNum(), team))) return;
  // The car keeps its old colours unless it is told.
  car.HandleTeamChanged(PriXWrapper(player.memory_address));
  car.InitTeamPaint();
}

}  // namespace runback::plugin
