#include <optional>

#include "cli/commands/commands.hpp"
#include "cli/output/world_text.hpp"
#include "core/text.hpp"
#include "uoservice/world/json.hpp"

namespace runback::cli {

std::optional<uoservice::Terrain> TerrainOptions::open() const {
  if (!folder) return std::nullopt;
  return uoservice::Terrain(*folder, facet, x_maps);
}

void run_state(const StateCommand& command, Console& console) {
  constexpr std::uint32_t usual_radius = 12;
  const auto terrain = command.terrain.open();
  if (command.radius && !terrain) console.warning(ignored("--radius", "there is no --uo-path"));
  run_on_file(command.run, console, [&](FileTask& task) {
    const uoservice::History history(task.read());
    task.note_damage(history.warnings());
    const auto world = world_after(history, command.step.value_or(history.streams.steps - 1));

    std::optional<uoservice::Surroundings> surroundings;
    if (terrain && world.player) {
      surroundings = terrain->around(*world.player, command.radius.value_or(usual_radius));
      if (terrain->around(*world.player, 0).land.empty())
        task.report.warnings.push_back(terrain->why_not_on_map(*world.player));
    }
    if (command.run.json) {
      task.json_line([&](JsonWriter& json) {
        write_world(json, history, world, surroundings);
        json.key("warnings").array(task.report.warnings);
      });
    } else {
      task.report.result =
          printable(task.report.file) + '\n' + world_text(history, world, surroundings);
    }
  });
}

}  // namespace runback::cli
