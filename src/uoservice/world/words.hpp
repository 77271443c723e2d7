// The game's numbers and names, as a person would say them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runback/uoservice/world.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

namespace layer {
constexpr std::uint32_t backpack = 21, mount = 25, bank = 29;
}

// Empty for 0, and for numbers that the game does not have.
std::optional<std::string_view> layer_name(std::uint32_t layer);
std::optional<std::string_view> notoriety_name(std::uint32_t notoriety);
std::optional<std::string_view> race_name(std::uint32_t race);

std::string_view trimmed(std::string_view name);
/// Empty for the recorder's "None".
std::optional<std::string_view> real_title(std::string_view title);
/// Its first line, without markup.
std::string title_of(const Buff& buff);
/// Empty if it is endless.
std::optional<double> seconds_left(const Buff& buff);

/// As it was last known by this step.
std::string name_of_thing(const History& history, Serial serial, int step);

/// Such as "run north-east" or "pick up 39 Gold Coin", with the names that held before `step`.
std::string action_in_words(const History& history, const Action& action, int step);

}  // namespace runback::uoservice
