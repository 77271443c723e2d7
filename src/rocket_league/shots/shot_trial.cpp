#include "rocket_league/shots/shot_trial.hpp"

#include "rocket_league/game/flight.hpp"
#include "rocket_league/physics/input_script.hpp"
#include "rocket_league/physics/path_follower.hpp"
#include "rocket_league/physics/simulation.hpp"
#include "rocket_league/physics/striker.hpp"

namespace runback::shots {
namespace {

using physics::CarState;
using physics::World;

// A touch counts as the meeting's if it comes within this time of it.
constexpr Tick leeway = ticks_per_second / 10;

std::unique_ptr<World> world_at(const practice::Engine& drill, const ShotStart& start) {
  const Player& driver = drill.playback().drivers()[drill.seat()];
  std::unique_ptr<World> world = physics::make_world();
  world->add_car(driver.team, physics::hitbox_for(driver));
  world->place_ball(start.ball);
  practice::CarWrite car;
  car.body = start.car;
  car.timers = practice::CarTimers{.on_ground = true};
  world->write_car(0, car);
  return world;
}

/// `controls_at(tick, car)` drives, at a pace of inputs that a person can keep.
bool reaches(const practice::Engine& drill, const ShotStart& start, const Meeting& meeting,
             auto controls_at) {
  const std::unique_ptr<World> world = world_at(drill, start);
  physics::InputScript script;
  practice::CarWrite write;
  write.boost = 100;
  for (Tick now = start.tick; now < meeting.tick + leeway; ++now) {
    write.controls = script.press(now - start.tick, controls_at(now, world->car(0)));
    world->write_car(0, write);
    world->step();
    if (world->car(0).events.touched_ball) return now >= meeting.tick - leeway;
  }
  return false;
}

bool reaches_as_recorded(const practice::Engine& drill, const ShotStart& start,
                         const Meeting& meeting) {
  using physics::Detour;
  for (Detour detour : {Detour{}, Detour{.ahead = 40}, Detour{.ahead = -40}, Detour{.right = 30},
                        Detour{.right = -30}, Detour{.jump_delay = -4, .rise = 25},
                        Detour{.jump_delay = 4, .rise = -25}}) {
    detour.touch = meeting.tick;
    const auto follow = [&](Tick now, const CarState& car) {
      return physics::follow_path(drill, detour, now, car).value_or(Controls{});
    };
    if (reaches(drill, start, meeting, follow)) return true;
  }
  return false;
}

bool reaches_directly(const practice::Engine& drill, const ShotStart& start,
                      const Meeting& meeting) {
  const Vec3 ball = meeting.ball.location +
                    meeting.ball.velocity * practice::seconds_in(meeting.tick - meeting.ball_tick);
  const Vec3 way = ball - start.car.location;
  for (const float hurry : {1.0F, 1.15F}) {
    for (const float under : {70.0F, 110.0F, 20.0F}) {
      physics::Striker striker({.touch = meeting.tick,
                                .ball = ball,
                                .aim = std::atan2(way.y, way.x),
                                .reach = 100,
                                .under = under,
                                .hurry = hurry});
      const auto strike = [&](Tick now, const CarState& car) { return striker.controls(now, car); };
      if (reaches(drill, start, meeting, strike)) return true;
    }
  }
  return false;
}

}  // namespace

Ending idle_ending(const practice::Engine& drill, const ShotStart& start, Tick end) {
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const std::unique_ptr<World> world = world_at(drill, start);
  Ending ending;
  for (Tick now = start.tick; now < end && !ending.scoring_team; ++now) {
    world->step();
    ending.is_touched = ending.is_touched || world->car(0).events.touched_ball;
    ending.scoring_team = rocket_league::team_scoring_with(world->ball().location, arena);
  }
  return ending;
}

bool can_reach(const practice::Engine& drill, const ShotStart& start, const Meeting& meeting) {
  return reaches_as_recorded(drill, start, meeting) || reaches_directly(drill, start, meeting);
}

}  // namespace runback::shots
