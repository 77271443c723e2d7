#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/bytes.hpp"
#include "core/format.hpp"
#include "rocket_league/wire/bit_reader.hpp"

namespace runback::rocket_league::wire {

/// The inverse of BitReader. A value that does not fit its field is an Error.
class BitWriter {
 public:
  std::size_t position() const { return position_; }
  const Buffer& bytes() const { return bytes_; }

  void put(std::uint64_t value, unsigned count) {
    if (count < 64 && value >> count != 0) fail("{} does not fit in {} bits", value, count);
    while (count > 0) {
      const auto filled = static_cast<unsigned>(position_ % 8);
      if (filled == 0) bytes_ += '\0';
      bytes_.back() = static_cast<char>(static_cast<std::uint8_t>(bytes_.back()) | value << filled);
      const unsigned step = std::min(count, 8 - filled);
      value >>= step;
      count -= step;
      position_ += step;
    }
  }

  void flag(bool value) { put(value ? 1 : 0, 1); }

  void below(std::uint32_t value, Bound bound) {
    const std::uint32_t limit = bound.top_bit + bound.needs_top_below;
    if (value >= limit) fail("{} is not below {}", value, limit);
    const bool has_top = value % bound.top_bit < bound.needs_top_below;
    put(value, bound.low_bits + (has_top ? 1 : 0));
  }

 private:
  Buffer bytes_;
  std::size_t position_ = 0;
};

}  // namespace runback::rocket_league::wire
