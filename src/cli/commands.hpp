// The commands, free of argument parsing. One that cannot go on at all throws an Error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/file_run.hpp"
#include "rocket_league/clip/moments.hpp"
#include "runback/replay.hpp"

namespace runback::cli {

/// A mistake on the command line that only the command itself can see.
class UsageError : public Error {
 public:
  using Error::Error;
};

struct MarksCommand {
  RunOptions run;
  bool all = false;
};

struct ScenarioCommand {
  RunOptions run;
  std::filesystem::path output = "scenarios";
  bool force = false;
  rocket_league::ScenarioOptions clip;
  std::optional<std::string> player;
  // At most one of these. Without any, the marks decide.
  std::optional<int> mark;
  std::optional<int> goal;
  std::optional<int> frame;
  std::optional<rocket_league::ClockTime> clock;
};

struct DemoCommand {
  std::filesystem::path folder = "runback-demo";
  bool force = false;
};

void run_marks(const MarksCommand& command, Console& console);
void run_scenario(const ScenarioCommand& command, Console& console);
void run_info(const RunOptions& options, Console& console);
void run_check(const RunOptions& options, Console& console);
void run_demo(const DemoCommand& command, Console& console);

}  // namespace runback::cli
