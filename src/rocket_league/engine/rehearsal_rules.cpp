#include "rocket_league/engine/rehearsal_rules.hpp"

#include <cmath>

#include "core/format.hpp"

namespace runback::practice {

void require_soccar(const Scenario& scenario) {
  if (scenario.mode == "soccar" &&
      rocket_league::arena_of(scenario.map) == &rocket_league::standard_arena()) {
    return;
  }
  fail("only Soccar in the standard arena can be played outside the game, and this is {} on {}",
       scenario.mode, scenario.map);
}

void write_attempt(JsonWriter& json, const Engine& engine) {
  const auto seconds_until = [&](Tick tick) {
    return std::round(1'000.0 * (tick - engine.varied_start()) / ticks_per_second) / 1'000;
  };
  const Outcome outcome = engine.last_outcome().value_or(Outcome::timeout);
  const std::optional<Tick> touch = engine.first_touch();
  const auto recorded = engine.playback().next_touch(engine.seat(), engine.varied_start());
  json.member("outcome", name_of(outcome));
  json.member("success", is_success(outcome));
  json.member("seconds", seconds_until(engine.now()));
  json.member("touch", touch ? std::optional(seconds_until(*touch)) : std::nullopt);
  json.member("recorded_touch", recorded ? std::optional(seconds_until(*recorded)) : std::nullopt);
}

}  // namespace runback::practice
