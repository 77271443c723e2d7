#pragma once

#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// Throws an Error naming the first field that is out of range or contradicts another.
void validate(const Scenario& scenario);

/// For a title or a note.
void require_short(std::string_view name, std::string_view text);

}  // namespace runback::scenario_format
