// The table of contents of a pack.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "runback/scenario.hpp"

namespace runback::scenario_format {

/// The signature, the version, and the size and checksum of all that follows.
constexpr std::size_t pack_heading_bytes = 28;

struct PackIndex {
  struct Entry : Scenario::Drill {
    std::string map;
    std::string id;
    int size = 0;
    int packed_size = 0;
  };

  std::string title;
  std::vector<Entry> drills;
};

PackIndex parse_pack_index(Bytes json);
std::string to_json(const PackIndex& index);

}  // namespace runback::scenario_format
