// Each command's arguments and help text.
#pragma once

#include <CLI/CLI.hpp>

#include "cli/output/console.hpp"

namespace runback::cli {

/// The chosen command runs when `app` has parsed its arguments.
void add_commands(CLI::App& app, Console& console);

}  // namespace runback::cli
