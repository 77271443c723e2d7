#pragma once

#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// No number of a scenario is further from zero.
constexpr double largest_number = 1e9;

/// Allows for digits that an editor rounded off.
bool is_same_orientation(Rotator rotator, Quat rotation);
/// Mends such rounding. Empty if the length is too far from 1 for that.
std::optional<Quat> as_unit_quaternion(Quat rotation);

/// Throws an Error naming the first field that is out of range or contradicts another.
void validate(const Scenario& scenario);

/// For a title or a note.
void require_short(std::string_view name, std::string_view text);

}  // namespace runback::scenario_format
