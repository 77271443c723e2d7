#include "rocket_league/scenario/validate.hpp"

#include <algorithm>
#include <cstddef>
#include <set>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/game/camera.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::scenario_format {
namespace {

/// Checks each element, and puts its place in front of an Error.
void each(std::string_view name, const auto& list, auto check) {
  for (std::size_t i = 0; i < list.size(); ++i) {
    try {
      check(list[i]);
    } catch (const Error& error) {
      fail("{}[{}].{}", name, i, error.what());
    }
  }
}

void require_within(std::string_view name, double value, double low, double high) {
  if (value < low || value > high) {
    fail("{}: expected {:g} to {:g}, but found {:g}", name, low, high, value);
  }
}

void require_new(std::string_view name, int id, std::set<int>& seen) {
  if (!seen.insert(id).second) fail("{}: {} appears twice", name, id);
}

void require_listed(std::string_view name, std::optional<int> id, const std::set<int>& ids) {
  if (id && !ids.contains(*id)) fail("{}: the id {} is not in the scenario's list", name, *id);
}

void validate_car(const Scenario::Car& car, const std::set<int>& players) {
  require_listed("player", car.player, players);
  require_within("boost", car.boost.value_or(0), 0, 100);
  require_within("throttle", car.throttle, -1, 1);
  require_within("steer", car.steer, -1, 1);
  require_within("seconds_since_jump", car.seconds_since_jump.value_or(0), 0, largest_number);
  require_within("seconds_since_flip", car.seconds_since_flip.value_or(0), 0, largest_number);
  require_within("pitch_input", car.pitch_input.value_or(0), -1, 1);
  require_within("yaw_input", car.yaw_input.value_or(0), -1, 1);
  require_within("roll_input", car.roll_input.value_or(0), -1, 1);
}

void validate_frames(const Scenario& scenario, const std::set<int>& players) {
  if (scenario.frames.empty()) fail("frames: expected at least one");
  const Scenario::Frame* previous = nullptr;
  each("frames", scenario.frames, [&](const Scenario::Frame& frame) {
    require_within("time", frame.time, previous != nullptr ? previous->time : 0, largest_number);
    if (previous != nullptr && frame.frame <= previous->frame) {
      fail("frame: expected a number above {}, but found {}", previous->frame, frame.frame);
    }
    previous = &frame;

    std::set<int> balls;
    each("balls", frame.balls, [&](const Scenario::Ball& ball) {
      require_new("id", ball.id, balls);
      require_listed("carrier", ball.carrier, players);
    });
    std::set<int> drivers;
    each("cars", frame.cars, [&](const Scenario::Car& car) {
      require_new("player", car.player, drivers);
      validate_car(car, players);
    });
  });
}

}  // namespace

bool is_same_orientation(Rotator rotator, Quat rotation) {
  constexpr float tolerance = 0.002F;  // radians
  return angle_between(rotation, to_quaternion(rotator)) <= tolerance;
}

std::optional<Quat> as_unit_quaternion(Quat rotation) {
  const float excess = std::abs(glm::length(rotation) - 1);
  if (!(excess <= 0.02F)) return std::nullopt;
  return excess > 1e-4F ? glm::normalize(rotation) : rotation;
}

void require_short(std::string_view name, std::string_view text) {
  if (text.size() > limits::drill_text_bytes)
    fail("{}: it is longer than the limit of {} bytes", name, limits::drill_text_bytes);
}

void validate(const Scenario& scenario) {
  if (const auto& drill = scenario.drill) {
    require_short("drill.title", drill->title);
    require_short("drill.note", drill->note.value_or(""));
  }
  std::set<int> players;
  each("players", scenario.players, [&](const Player& player) {
    require_new("id", player.id, players);
    require_within("team", player.team, 0, 1);
    if (player.camera && !is_plausible(*player.camera))
      fail("camera: its settings are far outside what the game offers");
  });
  std::set<int> pads;
  each("pads", scenario.pads, [&](const Scenario::Pad& pad) {
    require_new("id", pad.id, pads);
    require_within("available_in", pad.available_in, 0, largest_number);
  });
  validate_frames(scenario, players);

  const Scenario::Frame& first = scenario.frames.front();
  const Scenario::Frame& last = scenario.frames.back();
  require_within("focus.frame", scenario.focus.frame, first.frame, last.frame);
  require_within("focus.time", scenario.focus.time, first.time, last.time);
  require_listed("focus.player", scenario.focus.player, players);
  require_within("takeover.time", scenario.takeover.time, first.time, last.time);
  each("events", scenario.events, [&](const Scenario::TimedEvent& event) {
    require_within("time", event.time, 0, largest_number);
    require_within("team", event.team.value_or(0), 0, 1);
    require_listed("player", event.player, players);
    require_listed("victim", event.victim, players);
    require_listed("pad", event.pad, pads);
  });
}

}  // namespace runback::scenario_format
