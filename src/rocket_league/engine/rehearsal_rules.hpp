// What every host that runs RocketSim has in common, in C++ or in Python.
#pragma once

#include "core/json_writer.hpp"
#include "rocket_league/engine/engine.hpp"

namespace runback::practice {

constexpr Host simulator_host(bool has_drivers) {
  return {.sets_timers = true, .has_drivers = has_drivers, .reports_goals = false};
}

bool has_standard_arena(std::string_view map);
/// Whether it is Soccar in the standard arena.
bool is_soccar(const Scenario& scenario);
/// Throws an Error unless it is.
void require_soccar(const Scenario& scenario);

/// The members that say how a finished attempt went. docs/rehearsal.md lists them.
void write_attempt(JsonWriter& json, const Engine& engine);

}  // namespace runback::practice
