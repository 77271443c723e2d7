#pragma once

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"

namespace runback::scenario_format {

/// Parses JSON as editors save it. Refuses a key that appears twice, as either could be meant.
nlohmann::json parse_json(Bytes file);
/// One member of the outermost object, without building the others. Null if it is not there.
nlohmann::json parse_member(Bytes file, std::string_view key);

}  // namespace runback::scenario_format
