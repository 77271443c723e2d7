#pragma once

#include "runback/scenario.hpp"

namespace runback::test {

/// Four seconds at 30 frames a second, with the takeover at one. The ball rolls up the middle at
/// 1,000 uu/s, and three cars drive beside it. Blue One, who is practised as, touches it at 3 s.
inline Scenario drill() {
  Scenario scenario;
  scenario.map = "park_p";
  scenario.mode = "soccar";
  scenario.players = {{0, "Blue One", 0, 23}, {2, "Blue Two", 0, 403}, {5, "Orange", 1, 22}};
  for (int number = 0; number <= 120; ++number) {
    Scenario::Frame& frame = scenario.frames.emplace_back();
    frame.phase = Phase::play;
    frame.frame = number;
    frame.time = number / 30.0;
    const auto rolling = [&](float x, float z) {
      const Rotator rotator{0, 16'384, 0};
      const Vec3 location{x, 1'000 * frame.time, z};
      return Scenario::Body{{location, to_quaternion(rotator), {0, 1'000, 0}}, rotator, true};
    };
    frame.balls.push_back({rolling(0, 93)});
    for (float x = 500; const Player& player : scenario.players) {
      frame.cars.push_back({rolling(x, 17), player.id, 80 - number / 2, 1, 0.25F});
      frame.cars.back().on_ground = true;
      x += 1'000;
    }
  }
  scenario.focus = {90, 3, 0};
  scenario.takeover.time = 1;
  scenario.events.push_back({{90, EventType::touch, 0}, 3});
  scenario.pads = {{0, {3'584, 0, 73}, true, false, 2}};
  return scenario;
}

inline void add_event(Scenario& scenario, const Event& event) {
  scenario.events.push_back(
      {event, scenario.frames.at(static_cast<std::size_t>(event.frame)).time});
}

}  // namespace runback::test
