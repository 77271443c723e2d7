#include <algorithm>

#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_kind.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/engine/rehearsal_rules.hpp"
#include "rocket_league/physics/solver.hpp"

namespace runback::cli {
namespace {

/// Returns whether it succeeded.
bool rehearse_drill(const Scenario& scenario, const RehearseCommand& command, std::uint32_t number,
                    FileTask& task) {
  Scenario::Drill drill = scenario.drill.value_or(Scenario::Drill{});
  if (drill.title.empty()) drill.title = to_utf8(task.input.path.stem());
  physics::Setting setting{scenario, command.options, command.skill.value_or(physics::Skill::pro)};
  setting.options.seed += number;
  physics::Simulation simulation = physics::simulation_of(setting, command.driver);
  const bool searches = command.driver == physics::Driver::best;
  const physics::Solution solution = searches ? physics::solve(setting) : physics::Solution{};
  physics::play_back(simulation, solution.script);

  const practice::Engine& engine = simulation.engine();
  const practice::Verdict verdict = engine.last_verdict().value_or(practice::Verdict{});
  if (command.run.json) {
    task.json_line([&](JsonWriter& json) {
      json.member("title", drill.title);
      json.member("kind", name_of(drill.kind));
      write_attempt(json, engine);
      if (!searches) return;
      json.member("difficulty", solution.difficulty);
      write_script(json.key("controls"), solution.script);
    });
  } else {
    task.report.result += formatted("{:<10}  {:4.1f} s  {}\n", name_of(verdict.outcome),
                                    practice::seconds_in(engine.now() - engine.varied_start()),
                                    printable(drill.title));
  }
  return verdict.is_success();
}

}  // namespace

void run_rehearse(const RehearseCommand& command, Console& console) {
  physics::require_physics();
  if (command.meshes) physics::use_meshes_in(*command.meshes);
  const practice::Options& options = command.options;
  if (command.skill && !options.has_reacting_cars())
    console.warning(ignored("--skill", "no other car is reacting"));
  if (options.seed != 0 && options.variation == 0)
    console.warning(ignored("--seed", "there is no --variation"));
  int played = 0;
  int succeeded = 0;
  const auto rehearse_file = [&](FileTask& task) {
    const rocket_league::DrillSource source(task.read(), task.input.path,
                                            rocket_league::UsualPlayer());
    if (source.match() != nullptr)
      fail("this is a replay; `runback scenario` cuts drills from it that can be rehearsed");
    const Pack* pack = source.pack();
    std::vector<bool> results;
    for (int number = 1; number <= (pack != nullptr ? std::ssize(pack->drills) : 1); ++number) {
      try {
        results.push_back(rehearse_drill(source.drill({number}), command,
                                         static_cast<std::uint32_t>(number - 1), task));
      } catch (const Error& error) {
        const std::string which = formatted("drill {}: ", number);
        const bool is_named = pack == nullptr || std::string_view(error.what()).starts_with(which);
        task.report.errors.push_back((is_named ? "" : which) + error.what());
      }
    }
    task.report.collect = [&, results] {
      played += static_cast<int>(results.size());
      succeeded += static_cast<int>(std::ranges::count(results, true));
    };
  };
  run_over_files(
      command.run,
      {inputs::scenario_extension, inputs::pack_extension, inputs::training_pack_extension},
      console, rehearse_file);
  if (!command.run.json && played > 0)
    console.note(formatted("{} of {} succeeded.", succeeded, played));
}

}  // namespace runback::cli
