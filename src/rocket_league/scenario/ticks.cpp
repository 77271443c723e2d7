#include "rocket_league/scenario/ticks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "rocket_league/game/steps.hpp"

namespace runback {
namespace {

using BodyKey = std::pair<BodyKind, int>;

void for_each_body(auto& frame, auto visit) {
  for (auto& ball : frame.balls) visit(BodyKey{BodyKind::ball, ball.id}, ball);
  for (auto& car : frame.cars) visit(BodyKey{BodyKind::car, car.player}, car);
}

std::int64_t ticks_into(const Scenario& scenario, const Scenario::Frame& frame) {
  return std::llround((frame.time - scenario.frames.front().time) * ticks_per_second);
}

}  // namespace

std::optional<int> first_tick_of(const Scenario& scenario) {
  // No state is later than its frame, and none is much earlier.
  constexpr int longest_delay = 24;
  std::int64_t lowest = std::numeric_limits<int>::max();
  std::int64_t highest = std::numeric_limits<int>::min();
  std::map<BodyKey, int> last_ticks;
  bool is_in_order = true;
  for (const Scenario::Frame& frame : scenario.frames) {
    const std::int64_t ticks = ticks_into(scenario, frame);
    for_each_body(frame, [&](BodyKey key, const Scenario::Body& body) {
      const int tick = body.tick.value_or(-1);
      int& last = last_ticks.try_emplace(key, -1).first->second;
      is_in_order = is_in_order && std::exchange(last, tick) < tick;
      lowest = std::min(lowest, tick - ticks);
      highest = std::max(highest, tick - ticks);
    });
  }
  if (last_ticks.empty() || !is_in_order || highest - lowest > longest_delay || highest < 0)
    return std::nullopt;
  return static_cast<int>(highest);
}

void move_to_frame_times(Scenario& scenario) {
  const std::optional<int> first = first_tick_of(scenario);
  if (!first) return;
  struct Row {
    Scenario::Body* body;
    int tick;
    std::int64_t frame_tick;
  };
  std::map<BodyKey, std::vector<Row>> bodies;
  for (Scenario::Frame& frame : scenario.frames) {
    const std::int64_t frame_tick = *first + ticks_into(scenario, frame);
    for_each_body(frame, [&](BodyKey key, Scenario::Body& body) {
      bodies[key].push_back({&body, body.tick.value_or(0), frame_tick});
    });
  }
  // A row is made from itself and later ones, so it can be changed in place.
  for (const auto& [key, rows] : bodies) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::size_t last = i;
      while (last + 1 < rows.size() && rows[last + 1].tick <= rows[i].frame_tick) ++last;
      const RigidBody& from = *rows[last].body;
      const auto step = static_cast<int>(rows[i].frame_tick - rows[last].tick);
      const int count = last + 1 < rows.size() ? rows[last + 1].tick - rows[last].tick : 0;
      static_cast<RigidBody&>(*rows[i].body) =
          count > 0 && count <= Steps::most
              ? step_between(from, *rows[last + 1].body, count, step, key.first)
              : extrapolate(from, static_cast<float>(step) * tick_seconds, key.first);
    }
  }
}

}  // namespace runback
