#include "rocket_league/engine/rehearsal_rules.hpp"

#include <cmath>

#include "core/format.hpp"
#include "rocket_league/engine/advice.hpp"

namespace runback::practice {

bool has_standard_arena(std::string_view map) {
  return rocket_league::arena_of(map) == &rocket_league::standard_arena();
}

bool is_soccar(const Scenario& scenario) {
  return scenario.mode == "soccar" && has_standard_arena(scenario.map);
}

void require_soccar(const Scenario& scenario) {
  if (is_soccar(scenario)) return;
  fail("only Soccar in the standard arena can be played outside the game, and this is {} on {}",
       scenario.mode, scenario.map);
}

void write_attempt(JsonWriter& json, const Engine& engine) {
  const auto seconds_until = [&](Tick tick) {
    return std::round(1'000.0 * (tick - engine.varied_start()) / ticks_per_second) / 1'000;
  };
  const Verdict verdict = engine.last_verdict().value_or(Verdict{});
  const std::optional<Tick> touch = verdict.first_touch;
  const auto recorded = engine.playback().next_touch(engine.seat(), engine.varied_start());
  json.member("outcome", name_of(verdict.outcome));
  json.member("success", verdict.is_success());
  json.member("seconds", seconds_until(engine.now()));
  json.member("touch", touch ? std::optional(seconds_until(*touch)) : std::nullopt);
  json.member("recorded_touch", recorded ? std::optional(seconds_until(*recorded)) : std::nullopt);
  json.member("hit", verdict.hit ? std::optional(seconds_until(verdict.hit->tick)) : std::nullopt);
  json.member("grade", grade_of(verdict));
  json.member("advice", advice_for(engine, verdict));
}

}  // namespace runback::practice
