// A scenario's frames as a pack stores them. docs/scenario.md has the format.
#pragma once

#include <cstddef>
#include <vector>

#include "core/bytes.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// One for each frame, and one for each body in it.
std::size_t rows_in(const std::vector<Scenario::Frame>& frames);

/// Loses nothing, except that away from the first frame and the takeover, the quaternion of a body
/// that is not recorded goes to the nearest that a replay could have.
Buffer pack_frames(std::vector<Scenario::Frame> frames, double takeover);
/// Throws an Error unless the bytes are frames with that many rows.
std::vector<Scenario::Frame> unpack_frames(Bytes bytes, std::size_t rows);
/// As parse_scenario(), for JSON whose frames were stored apart. It validates them too.
Scenario parse_after_frames(Bytes json, std::vector<Scenario::Frame> frames);

}  // namespace runback::scenario_format
