// The pieces from which arguments.cpp puts its commands' arguments together.
#pragma once

#include <iterator>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "cli/commands/commands.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "os/platform.hpp"

namespace runback::cli {

/// Without CLI11's lists of what each option excludes, which bury the help.
struct PlainHelp : CLI::Formatter {
  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string type = option->get_type_size() == 0 ? "" : option->get_type_name();
    return ' ' + type + (option->get_required() && option->nonpositional() ? " (required)" : "");
  }
};

/// Adds a subcommand, and returns it with the settings that it will run with.
template <class Settings>
std::pair<CLI::App&, Settings&> add_command(CLI::App& app, Console& console, const char* name,
                                            const char* purpose, const std::string& examples,
                                            void (*run)(const Settings&, Console&)) {
  const auto settings = std::make_shared<Settings>();
  CLI::App* command = app.add_subcommand(name, purpose);
  command->footer("Examples:\n" + examples);
  command->callback([settings, run, &console] { run(*settings, console); });
  return {*command, *settings};
}

/// An option whose text `parse` turns into a value, or into nothing if it is not `expected`.
CLI::Option* add_parsed(CLI::App& command, const std::string& name, const char* type, auto& target,
                        auto parse, const char* expected, const std::string& help) {
  const auto assign = [&target, name, parse, expected](const std::string& text) {
    const auto value = parse(text);
    if (!value) throw UsageError(formatted("{} takes {}, not \"{}\"", name, expected, text));
    target = *value;  // NOLINT(bugprone-optional-value-conversion): not every target is optional
  };
  return command.add_option_function<std::string>(name, assign, help)->type_name(type);
}

template <class Number>
auto number_from(Number smallest, Number largest = std::numeric_limits<Number>::max()) {
  return [smallest, largest](std::string_view text) {
    const auto number = parse_number<Number>(text);
    return number && *number >= smallest && *number <= largest ? number : std::nullopt;
  };
}

inline std::optional<std::filesystem::path> parse_path(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(to_path(text));
}

/// For an enumeration whose values have these names.
template <class Choice>
CLI::Option* add_choice(CLI::App& command, const char* name, auto& target, Choice usual,
                        std::span<const std::string_view> names, const std::string& help) {
  const auto assign = [&target, name, names](const std::string& text) {
    try {
      target = static_cast<Choice>(index_among(names, text));
    } catch (const Error& error) {
      throw UsageError(formatted("{}: {}", name, error.what()));
    }
  };
  const std::string whole_help = formatted("{}: {} (default: {})", help, joined(names, ", "),
                                           names[static_cast<std::size_t>(usual)]);
  return command.add_option_function<std::string>(name, assign, whole_help)->type_name("NAME");
}

inline void add_meshes(CLI::App& command, std::optional<std::filesystem::path>& folder) {
  add_parsed(command, "--meshes", "DIR", folder, parse_path, "a path",
             "Your own collision meshes for RocketSim, in place of runback's arena");
}

inline void add_strict(CLI::App& command, RunOptions& options) {
  command.add_flag("--strict", options.strict, "Fail on damage that would only be a warning");
}

inline void add_force(CLI::App& command, bool& force) {
  command.add_flag("--force", force, "Replace files that exist with other content");
}

inline void add_one_file(CLI::App& command, RunOptions& options) {
  add_parsed(command, "FILE", "", options.paths.emplace_back(), parse_path, "a path",
             "A file, or - for standard input")
      ->required();
  add_strict(command, options);
}

inline void add_terrain(CLI::App& command, TerrainOptions& options) {
  CLI::Option* folder = add_parsed(command, "--uo-path", "DIR", options.folder, parse_path,
                                   "a path", "Your Ultima Online folder, for land and statics");
  add_parsed(command, "--facet", "N", options.facet, number_from(0, 5), "a number from 0 to 5",
             "Which of its maps (default: 1, Trammel)")
      ->needs(folder);
  command.add_flag("--x-maps", options.x_maps, "Read files such as map1x.mul, where there are any")
      ->needs(folder);
}

inline CLI::Option* add_paths(CLI::App& command, RunOptions& options,
                              const std::string& paths_help) {
  add_strict(command, options);
  add_parsed(command, "--jobs", "N", options.jobs, number_from(1U), "a number from 1",
             "Files to work on at once (default: one per core)");
  const auto assign = [&options](const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
      std::ranges::move(platform::expand_wildcards(to_path(path)),
                        std::back_inserter(options.paths));
    }
  };
  return command.add_option_function<std::vector<std::string>>("PATH", assign, paths_help)
      ->type_name("");
}

inline CLI::Option* add_run_options(CLI::App& command, RunOptions& options,
                                    const std::string& paths_help) {
  command.add_flag("--json", options.json, "Print one JSON object per file");
  return add_paths(command, options, paths_help);
}

}  // namespace runback::cli
