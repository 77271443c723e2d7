#pragma once

#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// Throws an Error naming the first field that is out of range or contradicts another.
void validate(const Scenario& scenario);

}  // namespace runback::scenario_format
