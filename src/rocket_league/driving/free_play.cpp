// One car with a full tank, and a ball.

#include <cmath>

#include "rocket_league/driving/drive.hpp"
#include "rocket_league/driving/scene_json.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/flight.hpp"

namespace runback::driving {
namespace {

class FreePlay final : public Drive {
 public:
  FreePlay() {
    world_->add_car(0, rocket_league::octane_hitbox);
    set_up();
  }

  void step(const Controls& pressed) override {
    world_->write_car(0, {.controls = pressed, .boost = 100});
    world_->step();
    const rocket_league::Arena& arena = rocket_league::standard_arena();
    if (since_goal_) {
      if (++*since_goal_ > ticks_per_second) set_up();
    } else if (rocket_league::team_scoring_with(world_->ball().location, arena)) {
      since_goal_ = 0;
    }
  }

  float speed() const override { return speed_; }

  void set_options(const DriveOptions& options) override {
    speed_ = options.practice.speed;
    world_->set_dodge_dead_zone(0, options.dodge_dead_zone);
  }

  void reset() override { set_up(); }

  void write_scene(JsonWriter& json) const override {
    json.member("title", "Free play");
    json.member("is_drill", false);
    write_drivers(json, std::array{Player{}}, 0);
  }

  void write_status(JsonWriter& json) const override {
    json.member("stage", since_goal_ ? "finished" : "playing");
    json.member("headline", since_goal_ ? "Goal!" : "");
    json.member("outcome", since_goal_ ? std::optional("goal") : std::nullopt);
    json.member("success", since_goal_.has_value());
  }

  void write_state(JsonWriter& json) const override {
    json.member("take", take_);
    write_bodies(json, world_->ball(), std::array{std::optional(world_->car(0))});
    write_pads(json, *world_);
  }

 private:
  static constexpr float ball_radius = rocket_league::standard_ball.radius;

  void set_up() {
    constexpr Rotator towards_orange{.yaw = 16'384};
    world_->place_ball({{0, 0, ball_radius}});
    world_->write_car(0, {{RigidBody{{0, -3'000, 17}, to_quaternion(towards_orange)}},
                          Controls{},
                          100,
                          std::nullopt,
                          practice::CarTimers{.on_ground = true}});
    since_goal_.reset();
    ++take_;
  }

  std::unique_ptr<physics::World> world_ = physics::make_world();
  std::optional<practice::Tick> since_goal_;
  float speed_ = 1;
  int take_ = 0;
};

}  // namespace

std::unique_ptr<Drive> free_play() {
  return std::make_unique<FreePlay>();
}

}  // namespace runback::driving
