#include "rocket_league/practice/start_state.hpp"

#include <algorithm>
#include <array>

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

void write_jump_state(JsonWriter& json, const Playback& playback, Seat seat, Tick tick,
                      const Playback::Car& car) {
  const Scenario::Car& state = car.state;
  const auto since = [&](std::optional<float> seconds) {
    return seconds ? std::max(0.0F, *seconds + seconds_in(tick - car.state_tick)) : 0.0F;
  };
  const float since_jump = since(state.seconds_since_jump);
  const float since_release =
      state.jumped ? seconds_in(tick - playback.jump_release(seat, tick)) : 0;
  json.member("on_ground", state.on_ground);
  json.member("jumped", state.jumped);
  json.member("jumping", state.jumped && since_release <= 0);
  json.member("jump_seconds", since_jump - std::max(0.0F, since_release));
  json.member("seconds_since_release", std::max(0.0F, since_release));
  json.member("double_jumped", state.double_jumped);
  json.member("flipped", state.flipped);
  json.member("has_flip", state.has_flip);
  // Of an old scenario, or long after a flip, we know only whether the flip is still under way.
  const float unknown_flip = state.flip_direction ? flip_seconds / 2 : 2 * flip_seconds;
  json.member("seconds_since_flip",
              state.flipped ? since(state.seconds_since_flip.value_or(unknown_flip)) : 0.0F);
  json.key("flip_direction").array(state.flip_direction.value_or(std::array{0.F, 0.F}));
}

/// A powerslide builds up in 0.2 s, and fades in 0.5 s.
float slide_of(const Playback& playback, Seat seat, Tick tick) {
  float slide = 0;
  for (Tick earlier = tick - ticks_per_second / 2; earlier < tick; ++earlier) {
    const auto car = playback.car(seat, earlier);
    const float rate = car && car->controls.handbrake ? 5 : -2;
    slide = std::clamp(slide + rate * tick_seconds, 0.0F, 1.0F);
  }
  return slide;
}

void write_controls(JsonWriter& json, const Controls& controls) {
  json.array(std::array{controls.throttle, controls.steer, controls.pitch, controls.yaw,
                        controls.roll, controls.jump ? 1.F : 0.F, controls.boost ? 1.F : 0.F,
                        controls.handbrake ? 1.F : 0.F});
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
    json.member("slide", slide_of(playback, seat, tick));
    write_jump_state(json, playback, seat, tick, *car);
    const auto before = playback.car(seat, tick - 1);
    write_controls(json.key("last_controls"), before ? before->controls : Controls{});
  });
}

}  // namespace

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
    if (pad.first > tick || pad.end <= tick) return;
    json.object([&] {
      write_vector(json, "location", pad.location);
      json.member("available_in", seconds_in(pad.end - tick));
    });
  });
}

}  // namespace runback::practice
