// The container in which newer clients keep their maps.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "uoservice/terrain/game_file.hpp"

namespace runback::uoservice::uop {

struct Entry {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
};

/// Bob Jenkins's lookup3, as hashlittle2 with both seeds 0.
std::uint64_t name_hash(std::string_view name);

/// By the hashes of their names.
std::unordered_map<std::uint64_t, Entry> read_entries(const GameFile& file);

}  // namespace runback::uoservice::uop
