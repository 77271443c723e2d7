#pragma once

#include <cstdint>

#include "core/bytes.hpp"

namespace runback::rocket_league::wire {

/// The checksum of a replay's section. It is not zlib's: the bits run the other way.
std::uint32_t crc(Bytes bytes);

/// The same value, as processors without carry-less multiplication compute it.
std::uint32_t portable_crc(Bytes bytes);

}  // namespace runback::rocket_league::wire
