#include "rocket_league/physics/input_script.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace runback::physics {

namespace {

using practice::Tick;

// What is held as the count runs out stays held for this long.
constexpr Tick reaction_time = 24;
constexpr Tick least_between_changes = 6;
// Two taps of one button follow each other faster than a stick is moved.
constexpr Tick least_before_jump_changes = 4;

/// In sixteenths, which survive being printed.
Controls coarse(Controls controls) {
  for (float* axis :
       {&controls.throttle, &controls.steer, &controls.pitch, &controls.yaw, &controls.roll}) {
    *axis = std::round(std::clamp(*axis, -1.0F, 1.0F) * 16) / 16 + 0.0F;
  }
  return controls;
}

}  // namespace

Controls InputScript::press(Tick tick, const Controls& wanted) {
  const Controls next = coarse(wanted);
  if (rows_.empty()) return rows_.emplace_back(tick, next).controls;
  const Row& last = rows_.back();
  const Tick wait =
      next.jump != last.controls.jump ? least_before_jump_changes : least_between_changes;
  if (tick >= reaction_time && tick - last.tick >= wait && next != last.controls)
    rows_.emplace_back(tick, next);
  return rows_.back().controls;
}

Controls InputScript::at(Tick tick) const {
  const auto later = std::ranges::upper_bound(rows_, tick, {}, &Row::tick);
  return later == rows_.begin() ? Controls{} : std::prev(later)->controls;
}

void write_script(JsonWriter& json, const InputScript& script) {
  json.array(script.rows(), [&](const InputScript::Row& row) {
    const Controls& held = row.controls;
    json.array_of([&] {
      json.value(row.tick);
      for (const float axis : {held.throttle, held.steer, held.pitch, held.yaw, held.roll})
        json.value(axis);
      for (const bool button : {held.jump, held.boost, held.handbrake}) json.value(button ? 1 : 0);
    });
  });
}

}  // namespace runback::physics
