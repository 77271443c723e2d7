#include <algorithm>
#include <limits>
#include <mutex>
#include <vector>

#include <RocketSim.h>

#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/arena_mesh.hpp"
#include "rocket_league/physics/world.hpp"

namespace runback::physics {
namespace {

namespace sim = RocketSim;
using rocket_league::Hitbox;

constexpr float never = std::numeric_limits<float>::max();

sim::Vec to_sim(Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

Vec3 from_sim(const sim::Vec& vector) {
  return {vector.x, vector.y, vector.z};
}

void write_body(const RigidBody& body, sim::PhysState& state) {
  const glm::mat3 axes = glm::mat3_cast(body.rotation);
  state.pos = to_sim(body.location);
  state.rotMat = {to_sim(axes[0]), to_sim(axes[1]), to_sim(axes[2])};
  state.vel = to_sim(body.velocity);
  state.angVel = to_sim(body.angular_velocity);
}

RigidBody from_sim(const sim::PhysState& state) {
  const sim::RotMat& axes = state.rotMat;
  return {
      from_sim(state.pos),
      glm::quat_cast(glm::mat3(from_sim(axes.forward), from_sim(axes.right), from_sim(axes.up))),
      from_sim(state.vel), from_sim(state.angVel)};
}

sim::CarControls to_sim(const Controls& controls) {
  sim::CarControls pressed;
  pressed.throttle = controls.throttle;
  pressed.steer = controls.steer;
  pressed.pitch = controls.pitch;
  pressed.yaw = controls.yaw;
  pressed.roll = controls.roll;
  pressed.jump = controls.jump;
  pressed.boost = controls.boost;
  pressed.handbrake = controls.handbrake;
  return pressed;
}

void write_timers(const practice::CarTimers& timers, sim::CarState& state) {
  state.lastControls = to_sim(timers.last_controls);
  state.handbrakeVal = timers.slide;
  state.isOnGround = timers.on_ground;
  state.hasJumped = timers.jumped;
  state.isJumping = timers.jumping;
  state.jumpTime = timers.jump_seconds;
  state.airTimeSinceJump = timers.seconds_since_release;
  state.hasDoubleJumped = timers.double_jumped;
  state.hasFlipped = timers.flipped;
  state.flipTime = timers.seconds_since_flip;
  const auto [forward, right] = timers.flip_direction;
  state.flipRelTorque = {-right, forward, 0};
  state.isFlipping = forward != 0 || right != 0;
}

const sim::CarConfig& config_of(const Hitbox& hitbox) {
  if (hitbox.name == "dominus") return sim::CAR_CONFIG_DOMINUS;
  if (hitbox.name == "plank") return sim::CAR_CONFIG_PLANK;
  if (hitbox.name == "breakout") return sim::CAR_CONFIG_BREAKOUT;
  if (hitbox.name == "hybrid") return sim::CAR_CONFIG_HYBRID;
  return hitbox.name == "merc" ? sim::CAR_CONFIG_MERC : sim::CAR_CONFIG_OCTANE;
}

/// RocketSim takes its meshes once for a process. Returns whether it took these.
bool load_meshes(auto make_files) {
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  if (sim::GetStage() != sim::RocketSimStage::UNINITIALIZED) return false;
  std::vector<sim::FileData> meshes;
  for (const Buffer& file : make_files()) meshes.emplace_back(file.begin(), file.end());
  sim::InitFromMem({{sim::GameMode::SOCCAR, meshes}}, true);
  // RocketSim never frees them, and a leak checker must still find them at the exit.
  [[maybe_unused]] static const auto* const volatile kept =
      new std::vector(sim::GetArenaCollisionShapes(sim::GameMode::SOCCAR));
  return true;
}

class RocketSimWorld final : public World {
 public:
  RocketSimWorld() {
    sim::ArenaConfig config;
    config.noBallRot = false;
    config.useCustomBroadphase = false;  // its grid takes longer to make than it saves in a drill
    arena_.reset(sim::Arena::Create(sim::GameMode::SOCCAR, config));
    // RocketSim's own respawn is seeded from the clock.
    arena_->_mutatorConfig.respawnDelay = never;
    for (const rocket_league::StandardPad& pad : rocket_league::standard_pads()) {
      pads_.push_back(std::ranges::min(arena_->GetBoostPads(), {}, [&](const sim::BoostPad* own) {
        return own->config.pos.DistSq2D({pad.x, pad.y, 0});
      }));
    }
  }

  void add_car(int team, const Hitbox& hitbox) override {
    sim::Car* car =
        arena_->AddCar(team == 0 ? sim::Team::BLUE : sim::Team::ORANGE, config_of(hitbox));
    cars_.push_back({car});
    write_car(cars_.size() - 1, {practice::parked(cars_.size())});
  }

  void place_ball(const RigidBody& ball) override {
    sim::BallState state;
    write_body(ball, state);
    arena_->ball->SetState(state);
  }

  void write_car(Seat seat, const practice::CarWrite& write) override {
    sim::Car& car = *cars_[seat].car;
    if (write.controls) car.controls = to_sim(*write.controls);
    if (write.boost) car._internalState.boost = *write.boost;
    if (!write.body) return;
    sim::CarState state = car.GetState();
    write_body(*write.body, state);
    state.isDemoed = false;
    state.isSupersonic = false;  // as in the plugin, a car that is placed demolishes nobody
    if (write.timers) write_timers(*write.timers, state);
    car.SetState(state);
  }

  void set_dodge_dead_zone(Seat seat, float dead_zone) override {
    cars_[seat].car->config.dodgeDeadzone = dead_zone;
  }

  void set_pad(std::size_t pad, bool is_available) override {
    pads_[pad]->SetState({.isActive = is_available, .cooldown = is_available ? 0 : never});
  }

  void step() override {
    for (Seated& seated : cars_) seated.was_wreck = seated.car->_internalState.isDemoed;
    arena_->Step();
  }

  RigidBody ball() const override { return from_sim(arena_->ball->GetState()); }

  CarState car(Seat seat) const override {
    const auto [car, was_wreck] = cars_[seat];
    const sim::CarState state = car->GetState();
    const sim::BallHitInfo& hit = state.ballHitInfo;
    return {from_sim(state),
            car->team == sim::Team::BLUE ? 0 : 1,
            state.boost,
            state.isOnGround,
            state.isBoosting,
            state.isSupersonic,
            state.isDemoed,
            state.isFlipping,
            !state.isOnGround && !state.isJumping && !state.hasFlipped && !state.hasDoubleJumped,
            {hit.isValid && hit.tickCountWhenHit + 1 == arena_->tickCount,
             state.isDemoed && !was_wreck}};
  }

  bool has_pad(std::size_t pad) const override { return pads_[pad]->GetState().isActive; }

 private:
  struct Seated {
    sim::Car* car = nullptr;
    bool was_wreck = false;  // before the last tick
  };

  std::unique_ptr<sim::Arena> arena_;
  std::vector<Seated> cars_;
  std::vector<sim::BoostPad*> pads_;
};

std::vector<Buffer> mesh_files_in(const std::filesystem::path& folder) {
  const auto folders = inputs::existing_folders({folder / "soccar", folder});
  if (folders.empty()) fail("{}: there is no such folder", to_utf8(folder));
  std::vector<Buffer> files;
  inputs::FileFinder finder({folders.front()}, {".cmf"});
  while (const auto input = finder.next()) {
    naming_file(input->path, [&] {
      input->open().read_all(files.emplace_back());
      rocket_league::require_collision_file(files.back());
    });
  }
  if (files.empty()) fail("{}: it has no collision meshes, which end in .cmf", to_utf8(folder));
  return files;
}

}  // namespace

void require_physics() {}

std::unique_ptr<World> make_world() {
  using namespace rocket_league;
  load_meshes(
      [] { return std::array{to_collision_file(standard_arena_mesh(SideWalls::left_out))}; });
  return std::make_unique<RocketSimWorld>();
}

void use_meshes_in(const std::filesystem::path& folder) {
  if (!load_meshes([&] { return mesh_files_in(folder); })) fail("the arena has its meshes already");
}

}  // namespace runback::physics
