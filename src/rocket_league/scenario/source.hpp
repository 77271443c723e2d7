#pragma once

#include "core/bytes.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// Where a scenario came from, without reading or checking the rest. Throws an Error if the file
/// does not say.
Scenario::Source parse_source(Bytes file);

}  // namespace runback::scenario_format
