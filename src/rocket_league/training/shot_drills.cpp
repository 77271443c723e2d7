#include "rocket_league/training/shot_drills.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/flight.hpp"
#include "rocket_league/game/modes.hpp"

namespace runback::training {
namespace {

constexpr int frames_per_second = 15;
// The range of the game's editor.
constexpr int shortest_seconds = 1;
constexpr int longest_seconds = 59;

Scenario::Body start_of(const RigidBody& body) {
  return {body, to_rotator(body.rotation), true};
}

Scenario::Frame first_frame(const Shot& shot, int number) {
  Scenario::Frame frame;
  // Each shot has frames of its own, since a drill's id is made from them.
  frame.frame = number * (longest_seconds + 1) * frames_per_second;
  frame.phase = Phase::play;
  frame.balls.push_back({start_of(ball_of(shot)), 0, std::nullopt});

  constexpr float highest_on_floor = 35;  // the editor puts a car at 30
  Scenario::Car& car = frame.cars.emplace_back();
  static_cast<Scenario::Body&>(car) = start_of(car_of(shot));
  car.boost = 100;
  car.on_ground = car.location.z < highest_on_floor;
  return frame;
}

/// Until the time is up or the ball is in a goal.
void add_flight(std::vector<Scenario::Frame>& frames, const Shot& shot) {
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const float seconds = std::clamp<float>(shot.time_limit, shortest_seconds, longest_seconds);

  Scenario::Frame frame = frames.front();
  Scenario::Ball& ball = frame.balls.front();
  Scenario::Car& car = frame.cars.front();
  ball.recorded = car.recorded = false;
  car.velocity = Vec3{0};
  Movement flight = ball;
  for (int step = 1; frame.time < seconds; ++step) {
    ++frame.frame;
    frame.time = static_cast<double>(step) / frames_per_second;
    // A ball without speed hangs where it is.
    if (shot.ball_speed != 0)
      rocket_league::advance_roughly(flight, arena, 1.0F / frames_per_second);
    ball.location = flight.location;
    ball.velocity = flight.velocity;
    frames.push_back(frame);
    if (rocket_league::team_scoring_with(ball.location, arena)) break;
  }
}

Scenario drill_of(const TrainingPack& pack, int number, const std::string& file_name) {
  const Shot& shot = pack.shots[static_cast<std::size_t>(number - 1)];
  const bool is_striker = pack.type == PackType::striker;
  Scenario drill;
  drill.source = {file_name, to_string(pack.guid), pack.name, "", {}};
  drill.map = pack.map;
  drill.mode = "soccar";
  drill.mutators = {rocket_league::unlimited_boost_mutator};
  drill.start_only = true;
  drill.players.emplace_back().name = "You";
  drill.frames = {first_frame(shot, number)};
  add_flight(drill.frames, shot);
  drill.focus = {drill.frames.back().frame, drill.frames.back().time, 0, std::nullopt};
  drill.drill = {is_striker ? MomentKind::scored : MomentKind::save,
                 formatted("{} {}", is_striker ? "Shot" : "Save", number)};
  return drill;
}

}  // namespace

Pack drills_of(const TrainingPack& pack, const std::string& file_name) {
  Pack drills{pack.name, {}};
  for (int number = 1; number <= std::ssize(pack.shots); ++number)
    drills.drills.emplace_back(drill_of(pack, number, file_name));
  return drills;
}

}  // namespace runback::training
