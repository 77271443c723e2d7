#include "rocket_league/engine/start_state.hpp"

#include <array>

#include "rocket_league/engine/timers.hpp"
#include "rocket_league/game/hitboxes.hpp"

namespace runback::practice {
namespace {

void write_vector(JsonWriter& json, std::string_view key, Vec3 vector) {
  json.key(key).array(std::array{vector.x, vector.y, vector.z});
}

void write_body(JsonWriter& json, const RigidBody& body) {
  write_vector(json, "location", body.location);
  write_vector(json, "forward", body.rotation * Vec3{1, 0, 0});
  write_vector(json, "right", body.rotation * Vec3{0, 1, 0});
  write_vector(json, "up", body.rotation * Vec3{0, 0, 1});
  write_vector(json, "velocity", body.velocity);
  write_vector(json, "angular_velocity", body.angular_velocity);
}

void write_car(JsonWriter& json, const Playback& playback, Seat seat, Tick tick) {
  const auto car = playback.car(seat, tick);
  if (!car) return;
  const Player& player = playback.drivers()[seat];
  json.object([&] {
    json.member("player", player.id);
    json.member("name", player.name);
    json.member("team", player.team);
    json.member("hitbox", rocket_league::hitbox_name(player.body));
    write_body(json, car->body);
    json.member("boost", car->state.boost);
    json.member("has_flip", car->state.has_flip);
    write_timers(json, timers_of(playback, seat, tick));
  });
}

}  // namespace

Action action_of(const Controls& controls) {
  const auto number = [](bool pressed) { return pressed ? 1.0F : 0.0F; };
  return {
      controls.throttle, controls.steer,        controls.pitch,         controls.yaw,
      controls.roll,     number(controls.jump), number(controls.boost), number(controls.handbrake)};
}

void write_timers(JsonWriter& json, const CarTimers& timers) {
  json.member("slide", timers.slide);
  json.member("on_ground", timers.on_ground);
  json.member("jumped", timers.jumped);
  json.member("jumping", timers.jumping);
  json.member("jump_seconds", timers.jump_seconds);
  json.member("seconds_since_release", timers.seconds_since_release);
  json.member("double_jumped", timers.double_jumped);
  json.member("flipped", timers.flipped);
  json.member("seconds_since_flip", timers.seconds_since_flip);
  json.key("flip_direction").array(timers.flip_direction);
  json.key("last_controls").array(action_of(timers.last_controls));
}

void write_start_state(JsonWriter& json, const Playback& playback, Tick tick) {
  const Scenario& scenario = playback.scenario();
  json.member("mode", scenario.mode);
  json.key("ball");
  if (const auto ball = playback.ball(tick)) {
    json.object([&] { write_body(json, *ball); });
  } else {
    json.value(std::nullopt);
  }
  json.key("cars").array(playback.drivers(), [&](const Player& player) {
    write_car(json, playback, playback.seat_of(player.id).value_or(0), tick);
  });
  json.key("absent_pads").array(playback.pad_absences(), [&](const Playback::PadAbsence& pad) {
    if (!pad.includes(tick)) return;
    json.object([&] {
      write_vector(json, "location", pad.location);
      json.member("available_in", seconds_in(pad.end - tick));
    });
  });
}

}  // namespace runback::practice
