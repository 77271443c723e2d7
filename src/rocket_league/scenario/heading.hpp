#pragma once

#include "core/bytes.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// Only what a list of drills needs: the source, drill, map, focus, takeover and `trimmed`, where
/// the file has them. The rest is neither read nor checked.
Scenario parse_heading(Bytes file);

}  // namespace runback::scenario_format
