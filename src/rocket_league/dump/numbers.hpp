// Numbers as serde_json spells them. They are most of a dump, and std::to_chars would take most of
// its time. Each function writes at most 24 bytes, and returns the end.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/bytes.hpp"
#include "core/intrinsics.hpp"

namespace runback::rocket_league::dump {

/// The shortest digits that read back as the same float.
char* put_any_float(char* out, float number);
char* put_any_integer(char* out, std::int64_t number);

/// How to find the shortest decimal of the floats that have one exponent.
struct DecimalScale {
  std::uint64_t fives;         ///< to the power of the number of places that tell such floats apart
  std::uint32_t to_12_places;  ///< a power of ten
  std::uint32_t shift;
  /// With none of these bits set, a float can lie exactly between two decimals, or have a nearer
  /// neighbour below.
  std::uint32_t low_bits;
};

struct NumberTables {
  static constexpr int lowest_exponent = -16, highest_exponent = 12;

  std::array<std::uint32_t, 10'001> four_digits;  ///< "0000" to "9999", and room to read past them
  std::array<std::uint8_t, 10'000> leading_zeros;
  std::array<std::uint32_t, 100> hundredths;  ///< ".0" to ".99", with the length in the last byte
  std::array<DecimalScale, highest_exponent - lowest_exponent + 1> scales;
};

extern const NumberTables number_tables;

RUNBACK_INLINE char* put_below_10000(char* out, std::size_t number) {
  const std::size_t zeros = number_tables.leading_zeros[number];
  std::memcpy(out, reinterpret_cast<const char*>(&number_tables.four_digits[number]) + zeros, 4);
  return out + 4 - zeros;
}

RUNBACK_INLINE char* put_integer(char* out, std::int64_t number) {
  if (number < 0 || number >= 10'000) [[unlikely]]
    return put_any_integer(out, number);
  return put_below_10000(out, static_cast<std::size_t>(number));
}

/// The float nearest to this many hundredths.
RUNBACK_INLINE char* put_hundredths(char* out, std::int32_t hundredths) {
  const auto bits = static_cast<std::uint32_t>(hundredths);
  const std::uint32_t magnitude = hundredths < 0 ? 0 - bits : bits;
  const std::uint32_t whole = magnitude / 100;
  if (whole >= 10'000) [[unlikely]]
    return put_any_float(out, static_cast<float>(hundredths) / 100);
  *out = '-';
  out = put_below_10000(out + (bits >> 31), whole);
  const std::uint32_t fraction = number_tables.hundredths[magnitude - 100 * whole];
  store(out, fraction);
  return out + (fraction >> 24);
}

/// In units of the twelfth place. Any decimal between the midpoints to the float's neighbours will
/// do. At this scale that interval is from 1 to 10 wide, so it holds the nearest integer, and at
/// most one multiple of ten.
RUNBACK_INLINE std::uint64_t shortest_decimal(std::uint32_t bits, const DecimalScale& scale) {
  const std::uint64_t exact = std::uint64_t{(bits & 0x7FFFFF) | 0x800000} * 2 * scale.fives;
  const std::uint32_t shorter =
      static_cast<std::uint32_t>((exact + scale.fives) >> scale.shift) / 10 * 10;
  const auto nearest = static_cast<std::uint32_t>(((2 * exact >> scale.shift) + 1) / 2);
  const bool is_inside = shorter > (exact - scale.fives) >> scale.shift;
  // Arithmetic, since a branch would miss every other time.
  return std::uint64_t{nearest + (shorter - nearest) * static_cast<std::uint32_t>(is_inside)} *
         scale.to_12_places;
}

/// Fast for the magnitudes of quaternions and times.
RUNBACK_INLINE char* put_float(char* out, float number) {
  constexpr std::uint32_t one = -NumberTables::lowest_exponent;
  const auto bits = std::bit_cast<std::uint32_t>(number);
  const std::uint32_t row = (bits >> 23 & 0xFF) - (127 - one);
  if (row >= number_tables.scales.size() || (bits & number_tables.scales[row].low_bits) == 0)
      [[unlikely]] {
    return put_any_float(out, number);
  }
  const std::uint64_t decimal = shortest_decimal(bits, number_tables.scales[row]);
  std::uint64_t first_places = decimal / 100'000'000;
  const auto last_places = static_cast<std::uint32_t>(decimal - first_places * 100'000'000);

  *out = '-';
  out += bits >> 31;
  if (row < one) {
    *out++ = '0';
  } else {
    out = put_below_10000(out, first_places / 10'000);
    first_places %= 10'000;
  }
  constexpr std::uint64_t zeros = 0x3030'3030'3030'3030;
  const auto& digits = number_tables.four_digits;
  *out = '.';
  store(out + 1, digits[first_places]);
  if (last_places == 0) [[unlikely]] {
    const auto significant = static_cast<std::uint32_t>((digits[first_places] ^ zeros) | 1);
    return out + 5 - std::countl_zero(significant) / 8;
  }
  const std::uint64_t last_eight =
      digits[last_places / 10'000] | std::uint64_t{digits[last_places % 10'000]} << 32;
  store(out + 5, last_eight);
  return out + 13 - std::countl_zero((last_eight ^ zeros) | 1) / 8;
}

}  // namespace runback::rocket_league::dump
