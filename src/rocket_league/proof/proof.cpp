#include "rocket_league/proof/proof.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/engine/rehearsal_rules.hpp"
#include "rocket_league/physics/solver.hpp"
#include "rocket_league/scenario/lead_in.hpp"

namespace runback::proof {
namespace {

using practice::Others;

bool idle_wins(const physics::Setting& setting) {
  physics::Simulation simulation = physics::simulation_of(setting, physics::Driver::idle);
  physics::play_back(simulation, {});
  return simulation.engine().verdict_so_far().is_success();
}

/// The others follow the recording in the plugin and in `rehearse`, and react in the app. The drill
/// must be fair either way, and the app's way gives the difficulty.
std::optional<float> difficulty_if_fair(const Scenario& scenario, const std::stop_token& stop) {
  const physics::Setting recorded{scenario};
  const physics::Setting reacting{scenario,
                                  {.opponents = Others::reacting, .teammates = Others::reacting}};
  if (idle_wins(recorded) || idle_wins(reacting)) return std::nullopt;
  const std::optional<float> difficulty = physics::solve(reacting, stop).difficulty;
  return difficulty && physics::solve(recorded, stop).difficulty ? difficulty : std::nullopt;
}

/// Whether the drill is still the same play, which begins on the ground and not in a kickoff.
bool is_sound_start(const Scenario& scenario, int earlier_ms) {
  const auto is_countdown = [](const Scenario::Frame& frame) {
    return frame.phase == Phase::countdown;
  };
  if (scenario.takeover.time <= 0 || std::ranges::any_of(scenario.frames, is_countdown))
    return false;
  const practice::Playback playback(scenario);
  const auto seat = playback.seat_of(scenario.focus.player);
  if (!seat) return false;
  const practice::Tick start = playback.tick_of(scenario.takeover.time);
  const practice::Tick usual_start = start + earlier_ms * ticks_per_second / 1'000;
  const auto car = playback.car(*seat, start);
  return car && car->state.on_ground &&
         playback.next_touch(*seat, start) == playback.next_touch(*seat, usual_start);
}

}  // namespace

rocket_league::DrillChoice choice_of(const Moment& moment, PlayerId player,
                                     std::optional<int> lead_ms) {
  rocket_league::DrillChoice choice{.moment = moment, .options = {.player = player}};
  if (lead_ms) {
    const double lead = *lead_ms / 1'000.0;
    choice.options.takeover = -lead;
    choice.options.before = lead + full_lead_in_seconds;
  }
  return choice;
}

std::optional<std::string> obstacle_to_proof(const Scenario& scenario) {
  try {
    physics::require_physics();
    practice::require_soccar(scenario);
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

Proof prove(const rocket_league::DrillSource& replay, const Moment& moment, PlayerId player,
            const std::stop_token& stop) {
  const Scenario usual = replay.drill(choice_of(moment, player, std::nullopt));
  if (const auto difficulty = difficulty_if_fair(usual, stop)) return {difficulty};

  // More time lets the solver get there, and lets an idle car roll off its line.
  const auto usual_lead_ms =
      static_cast<int>(std::lround(1'000 * (usual.focus.time - usual.takeover.time)));
  for (const int earlier_ms : {700, 1'400}) {
    const int lead_ms = usual_lead_ms + earlier_ms;
    const Scenario scenario = replay.drill(choice_of(moment, player, lead_ms));
    if (stop.stop_requested() || !is_sound_start(scenario, earlier_ms)) continue;
    if (const auto difficulty = difficulty_if_fair(scenario, stop)) return {difficulty, lead_ms};
  }
  return {};
}

}  // namespace runback::proof
