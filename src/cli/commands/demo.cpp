#include <filesystem>

#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/output_file.hpp"
#include "os/platform.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "uoservice/synth/demo_map.hpp"
#include "uoservice/synth/demo_walk.hpp"

namespace runback::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* match_name = "made-up-match.replay";
constexpr const char* pack_name = "made-up-drills.runback";

/// As one would type it, since the commands are there to be copied.
std::string shown(const fs::path& path) {
  return printable(platform::as_shell_argument(to_utf8(path)));
}

void show_match(const DemoCommand& command, Console& console) {
  const fs::path replay = command.folder / match_name;
  write_new_file(replay, rocket_league::demo_match(), command.force);
  console.result(formatted("Wrote {}. This match is made up: nobody played it.\n", shown(replay)));

  console.result(formatted("\n$ runback marks {}\n", shown(replay)));
  run_marks({.run = {{replay}}}, console);

  const fs::path scenarios = command.folder / "scenarios";
  console.result(formatted("\n$ runback scenario {} -o {}\n", shown(replay), shown(scenarios)));
  run_scenario({.run = {{replay}}, .output = scenarios, .force = command.force}, console);
}

void show_pack(const DemoCommand& command, Console& console) {
  const fs::path replay = command.folder / match_name;
  console.result(formatted("\n$ runback find {}\n", shown(replay)));
  run_find({.run = {{replay}}}, console);

  const fs::path pack = command.folder / pack_name;
  console.result(formatted("\n$ runback scenario {} --kind scored,kickoff -o {}\n", shown(replay),
                           shown(pack)));
  run_scenario({.run = {{replay}},
                .output = pack,
                .force = command.force,
                .search = {.kinds = {MomentKind::scored, MomentKind::kickoff}}},
               console);
}

/// Returns the commands to try on it.
std::string show_walk(const DemoCommand& command, Console& console) {
  const fs::path recording = command.folder / "made-up-walk.uoreplay";
  const fs::path map = command.folder / "made-up-map";
  const uoservice::DemoWalk walk = uoservice::demo_walk();
  write_new_file(recording, walk.recording, command.force);
  for (const auto& [name, bytes] : uoservice::demo_map())
    write_new_file(map / name, bytes, command.force);
  console.result(
      formatted("Wrote a made-up Ultima Online walk, and a map for it.\n\n$ runback info {}\n",
                shown(recording)));
  run_info({{recording}}, console);
  return formatted("  runback view {0} --uo-path {1}\n  runback state {0} --step {2}\n",
                   shown(recording), shown(map), walk.looting_step);
}

}  // namespace

void run_demo(const DemoCommand& command, Console& console) {
  // A new build is not on the PATH yet.
  const fs::path program = platform::program_path();
  const std::string walk_commands = show_walk(command, console);
  show_match(command, console);
  show_pack(command, console);
  console.result(formatted("\nTry next:\n  runback view {}\n{}", shown(command.folder / match_name),
                           walk_commands));
  console.result(formatted(
      "\nTo drive its drills with a gamepad or the keyboard, run this and press \"Practise all\":\n"
      "  {} app {}\n",
      shown(program.empty() ? "runback" : program), shown(command.folder / pack_name)));
}

}  // namespace runback::cli
