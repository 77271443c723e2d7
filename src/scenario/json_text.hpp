#pragma once

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"

namespace runback::scenario_format {

/// Parses JSON as editors save it. Refuses a key that appears twice, as either could be meant.
nlohmann::json parse_json(Bytes file);

}  // namespace runback::scenario_format
