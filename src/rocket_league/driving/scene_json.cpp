#include "rocket_league/driving/scene_json.hpp"

#include <array>
#include <cmath>

#include "rocket_league/game/arena_mesh.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/physics/simulation.hpp"

namespace runback::driving {
namespace {

void write_triple(JsonWriter& json, Vec3 vector) {
  json.array(std::array{vector.x, vector.y, vector.z});
}

void write_motion(JsonWriter& json, const RigidBody& body) {
  const Quat q = body.rotation;
  write_triple(json.key("location"), body.location);
  json.key("rotation").array(std::array{q.x, q.y, q.z, q.w});
  write_triple(json.key("velocity"), glm::round(body.velocity));
}

}  // namespace

void write_arena(JsonWriter& json) {
  using namespace rocket_league;
  const Mesh mesh = standard_arena_mesh(SideWalls::included);
  const Arena& arena = standard_arena();
  const Arena::Goal goal = arena.goal.value_or(Arena::Goal{});
  json.key("vertices").array(mesh.vertices, [&](Vec3 vertex) { write_triple(json, vertex); });
  json.key("triangles").array(mesh.triangles, [&](const auto& corners) { json.array(corners); });
  json.member("half_width", arena.side.c);
  json.member("half_length", arena.half_length);
  json.member("height", arena.height);
  json.key("goal").object([&] {
    json.member("half_width", goal.half_width);
    json.member("height", goal.height);
    json.member("depth", goal.depth);
  });
  json.member("ticks_per_second", ticks_per_second);
  json.member("ball_radius", standard_ball.radius);
  json.key("pads").objects(standard_pads(), [&](const StandardPad& pad) {
    json.member("x", pad.x);
    json.member("y", pad.y);
    json.member("big", pad.big);
  });
}

void write_drivers(JsonWriter& json, std::span<const Player> drivers, physics::Seat seat) {
  json.member("seat", seat);
  json.key("drivers").objects(drivers, [&](const Player& driver) {
    const rocket_league::Hitbox& hitbox = physics::hitbox_for(driver);
    json.member("name", driver.name);
    json.member("team", driver.team);
    write_triple(json.key("size"), hitbox.size);
    write_triple(json.key("centre"), hitbox.centre);
  });
  const CameraSettings camera = drivers[seat].camera.value_or(CameraSettings{});
  json.key("camera").object([&] {
    json.member("field_of_view", camera.field_of_view);
    json.member("distance", camera.distance);
    json.member("height", camera.height);
    json.member("angle", camera.angle);
    json.member("stiffness", camera.stiffness);
    json.member("swivel_speed", camera.swivel_speed);
    json.member("is_recorded", drivers[seat].camera.has_value());
  });
}

void write_bodies(JsonWriter& json, const std::optional<RigidBody>& ball, physics::Cars cars) {
  json.key("ball");
  ball ? json.object([&] { write_motion(json, *ball); }) : json.value(std::nullopt);
  json.key("cars").array(cars, [&](const std::optional<physics::CarState>& car) {
    if (!car) return json.value(std::nullopt);
    json.object([&] {
      write_motion(json, *car);
      json.member("boost", std::lround(car->boost));
      json.member("boosting", car->boosting);
      json.member("on_ground", car->on_ground);
      json.member("supersonic", car->supersonic);
    });
  });
}

void write_pads(JsonWriter& json, const physics::World& world) {
  json.key("pads_away").array_of([&] {
    for (std::size_t pad = 0; pad < rocket_league::standard_pad_count; ++pad) {
      if (!world.has_pad(pad)) json.value(pad);
    }
  });
}

void write_pressed(JsonWriter& json, const Controls& pressed) {
  json.key("pressed").object([&] {
    json.member("throttle", pressed.throttle);
    json.member("steer", pressed.steer);
    json.member("pitch", pressed.pitch);
    json.member("yaw", pressed.yaw);
    json.member("roll", pressed.roll);
    json.member("jump", pressed.jump);
    json.member("boost", pressed.boost);
    json.member("handbrake", pressed.handbrake);
  });
}

void write_recorded_bodies(JsonWriter& json, const practice::Engine& engine) {
  const practice::Playback& playback = engine.playback();
  const auto oriented = [&](const RigidBody& body) {
    return engine.is_mirrored() ? practice::mirrored(body) : body;
  };
  // The physics has moved on by one tick since the engine's.
  const practice::Tick tick = engine.now() + (engine.stage() == practice::Stage::held ? 0 : 1);
  std::vector<std::optional<physics::CarState>> cars(playback.drivers().size());
  for (physics::Seat seat = 0; seat < cars.size(); ++seat) {
    if (const auto car = playback.car(seat, tick)) {
      cars[seat] = {oriented(car->body), playback.drivers()[seat].team,
                    car->state.boost.value_or(kickoff_boost), car->state.on_ground,
                    car->state.boosting};
    }
  }
  const auto ball = playback.ball(tick);
  write_bodies(json, ball ? std::optional(oriented(*ball)) : std::nullopt, cars);
  json.member("has_ended", tick > playback.last_tick());
}

}  // namespace runback::driving
