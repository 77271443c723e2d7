#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "core/bytes.hpp"

namespace runback::scenario_format {

/// Parses JSON as editors save it. Refuses a key that appears twice, as either could be meant.
/// The elements of the list "frames" are most of a file. They go to `take_frame` one at a time, and
/// the list is left empty.
nlohmann::json parse_json(Bytes file, const std::function<void(const nlohmann::json&)>& take_frame);
/// For a file that has no frames.
nlohmann::json parse_json(Bytes file);
/// The outermost object with only these members, without building the others.
nlohmann::json parse_members(Bytes file, std::initializer_list<std::string_view> keys);

}  // namespace runback::scenario_format
