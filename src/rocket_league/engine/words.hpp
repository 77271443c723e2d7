// The text that a practice session shows or sends. All of it is safe to pass to the game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rocket_league/engine/engine.hpp"

namespace runback::practice {

/// Such as "Defend".
std::string_view task_of(const Engine& engine);
/// What to do now, or how the attempt went.
std::string_view headline(const Engine& engine);
std::vector<std::string> status_lines(const Engine& engine);
/// What this start has that the host cannot set.
std::vector<std::string> what_is_left_out(const Engine& engine);

/// The Unreal command that opens freeplay on the scenario's map; empty if it names none. Throws an
/// Error for a name that could be more than a name.
std::optional<std::string> freeplay_command(const Scenario& scenario);

}  // namespace runback::practice
