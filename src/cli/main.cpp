// Chooses the command to run, and turns its outcome into an exit code.

#include <algorithm>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"

namespace runback::cli {
namespace {

enum ExitCode : std::uint8_t { done = 0, some_input_failed = 1, wrong_usage = 2 };

ExitCode refuse_usage(const CLI::App& app, Console& console, const std::string& reason) {
  const auto chosen = app.get_subcommands();
  console.error(reason);
  console.note(
      formatted("See: runback {}--help", chosen.empty() ? "" : chosen.front()->get_name() + ' '));
  return wrong_usage;
}

/// CLI11 would only call it an unexpected argument.
void require_command(const CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (word.starts_with('-') || std::ranges::find(names, word) != names.end()) return;
  throw UsageError(
      formatted("\"{}\" is not a command; start with one of: {}", word, joined(names, ", ")));
}

/// A double-click gives no argument, and a file that is dropped on the program gives one.
bool means_app(const CLI::App& app, const std::vector<std::string>& arguments) {
  if (arguments.empty()) return platform::was_double_clicked();
  const auto is_named = [&](const CLI::App* command) {
    return command->get_name() == arguments[0];
  };
  std::error_code absent;
  return arguments.size() == 1 && !arguments[0].starts_with('-') &&
         app.get_subcommands(is_named).empty() && exists(to_path(arguments[0]), absent);
}

ExitCode run(std::vector<std::string> arguments, Console& console) {
  CLI::App app("runback turns recorded games into practice and into data.", "runback");
  app.set_version_flag("--version", "runback " RUNBACK_VERSION);
  app.allow_windows_style_options(false);  // they would take /folder for an option
  app.require_subcommand(0, 1);
  app.footer("Start with: runback app, or runback demo");
  add_commands(app, console);
  if (means_app(app, arguments)) arguments.insert(arguments.begin(), "app");
  try {
    if (!arguments.empty()) require_command(app, arguments.front());
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes from the back
    if (app.get_subcommands().empty()) {
      std::cerr << app.help();
      return wrong_usage;
    }
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return refuse_usage(app, console, error.what());
  } catch (const UsageError& error) {
    return refuse_usage(app, console, error.what());
  }
  console.flush();
  return console.has_failed() ? some_input_failed : done;
}

}  // namespace
}  // namespace runback::cli

int main(int argc, char** argv) {
  runback::platform::keep_freed_memory();
  runback::cli::Console console;
  try {
    return runback::cli::run(runback::platform::arguments(argc, argv), console);
  } catch (const std::exception& error) {
    console.error(error.what());
    return runback::cli::some_input_failed;
  }
}
