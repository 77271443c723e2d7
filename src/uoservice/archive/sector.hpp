// A sector is stored as it is or, if that is shorter, as a method byte and compressed data.
#pragma once

#include <cstdint>
#include <span>

#include "core/bytes.hpp"

namespace runback::uoservice::mpq {

/// No deflate stream expands by more.
constexpr std::uint64_t largest_expansion = 1'032;

Buffer pack_sector(Bytes plain);
/// Fills all of `plain`, or throws.
void unpack_sector(Bytes stored, std::span<char> plain);

std::uint32_t sector_checksum(Bytes stored);

}  // namespace runback::uoservice::mpq
