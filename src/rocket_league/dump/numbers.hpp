// Numbers as serde_json spells them. They are most of a dump, and std::to_chars would take most of
// its time. Each function writes at most 24 bytes, and returns the end.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "core/bytes.hpp"
#include "core/intrinsics.hpp"

namespace runback::rocket_league::dump {

/// The shortest digits that read back as the same float.
char* put_any_float(char* out, float number);
char* put_any_integer(char* out, std::int64_t number);

/// "0000" to "9999", each as it lies in memory.
extern const std::array<std::uint32_t, 10'000> four_digits;

RUNBACK_INLINE char* put_integer(char* out, std::int64_t number) {
  if (number < 0 || number >= 10'000) [[unlikely]]
    return put_any_integer(out, number);
  constexpr std::uint32_t zeros = 0x30303030, last_digit = 0x01000000;
  const std::uint32_t digits = four_digits[static_cast<std::size_t>(number)];
  const int leading_zeros = std::countr_zero((digits ^ zeros) | last_digit) / 8;
  store(out, digits >> (8 * leading_zeros));
  return out + 4 - leading_zeros;
}

/// The float nearest to this many hundredths.
RUNBACK_INLINE char* put_hundredths(char* out, std::int32_t hundredths) {
  // From 65,536 on, floats lie too far apart for the two decimals to be the shortest spelling.
  constexpr std::int32_t largest = 6'553'599;
  if (hundredths < -largest || hundredths > largest) [[unlikely]] {
    return put_any_float(out, static_cast<float>(hundredths) / 100);
  }
  *out = '-';
  const auto magnitude = static_cast<std::uint32_t>(std::abs(hundredths));
  out = put_integer(out + (hundredths < 0 ? 1 : 0), magnitude / 100);
  const std::uint32_t decimals = four_digits[magnitude % 100];
  store(out, (decimals >> 8 & 0xFFFF00) | '.');
  return out + (decimals >> 24 == '0' ? 2 : 3);
}

/// Fast for magnitudes from 2^-9 to below 1, as most of a quaternion's are.
RUNBACK_INLINE char* put_float(char* out, float number) {
  const auto bits = std::bit_cast<std::uint32_t>(number);
  const std::uint32_t halvings = 126 - (bits >> 23 & 0xFF);
  // With few bits set, a float can lie exactly between two decimals, or have a nearer neighbour
  // below.
  if (halvings > 8 || (bits & 0xFFFF) == 0) [[unlikely]]
    return put_any_float(out, number);

  // Any decimal between the midpoints to its neighbours will do. In units of 1 / scale that
  // interval is from 1 to 10 wide, so it holds the nearest integer, and at most one multiple of
  // ten.
  static constexpr std::array<std::uint64_t, 3> powers{1, 10, 100};
  const std::uint64_t scale = 100'000'000 * powers[halvings / 3];
  const std::uint32_t shift = 25 + halvings;
  const std::uint64_t exact = std::uint64_t{(bits & 0x7FFFFF) | 0x800000} * 2 * scale;
  const std::uint64_t shorter = ((exact + scale) >> shift) / 10 * 10;
  const std::uint64_t nearest = (exact + (std::uint64_t{1} << (shift - 1))) >> shift;
  const std::uint64_t ten_places =
      (shorter > (exact - scale) >> shift ? shorter : nearest) * powers[2 - halvings / 3];

  const auto low = static_cast<std::uint32_t>(ten_places % 100'000'000);
  if (low == 0) [[unlikely]]
    return put_any_float(out, number);
  const std::uint64_t last_eight =
      four_digits[low / 10'000] | std::uint64_t{four_digits[low % 10'000]} << 32;
  *out = '-';
  out += bits >> 31;
  store(out, four_digits[ten_places / 100'000'000] ^ ('0' ^ '.') << 8);
  store(out + 4, last_eight);
  return out + 12 - std::countl_zero(last_eight ^ 0x3030303030303030) / 8;
}

}  // namespace runback::rocket_league::dump
