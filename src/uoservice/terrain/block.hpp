#pragma once

#include <cstdint>

namespace runback::uoservice {

/// A map is cut into square blocks of tiles, which are numbered down its columns.
constexpr std::uint32_t block_side = 8;

}  // namespace runback::uoservice
