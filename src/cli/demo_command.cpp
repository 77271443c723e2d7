#include <filesystem>

#include "app/demo/demo_match.hpp"
#include "cli/commands.hpp"
#include "core/format.hpp"
#include "core/output_file.hpp"
#include "core/text.hpp"

namespace runback::cli {

void run_demo(const DemoCommand& command, Console& console) {
  const std::filesystem::path replay = command.folder / "made-up-match.replay";
  const IfDifferent if_different = command.force ? IfDifferent::replace : IfDifferent::keep;
  if (write_file(replay, app::demo_match(), if_different) == WriteOutcome::kept_different) {
    fail("{} exists with other content; --force replaces it", to_utf8(replay));
  }
  const std::string name = printable(to_utf8(replay));
  console.result(formatted("Wrote {}. This match is made up: nobody played it.\n", name));

  console.result(formatted("\n$ runback marks {}\n", name));
  run_marks({.run = {{replay}}}, console);

  const std::filesystem::path scenarios = command.folder / "scenarios";
  console.result(formatted("\n$ runback scenario {} -o {}\n", name, printable(to_utf8(scenarios))));
  run_scenario({.run = {{replay}}, .output = scenarios, .force = command.force}, console);
}

}  // namespace runback::cli
