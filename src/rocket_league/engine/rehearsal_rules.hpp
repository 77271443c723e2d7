// What every host that runs RocketSim has in common, in C++ or in Python.
#pragma once

#include "core/json_writer.hpp"
#include "rocket_league/engine/engine.hpp"

namespace runback::practice {

constexpr Host simulator_host(bool has_drivers) {
  return {.sets_timers = true, .has_drivers = has_drivers, .reports_goals = false};
}

/// Throws an Error unless it is Soccar in the standard arena.
void require_soccar(const Scenario& scenario);
/// In the standard arena.
bool is_soccar(const Scenario& scenario);

/// Of a finished attempt: the members outcome, success, seconds, touch and recorded_touch.
void write_attempt(JsonWriter& json, const Engine& engine);

}  // namespace runback::practice
