// Numbers as serde_json spells them, under the terms of core/numbers.hpp.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/numbers.hpp"

namespace runback::rocket_league::dump {

/// The shortest digits that read back as the same float.
char* put_any_float(char* out, float number);

/// The same text, and fast for the magnitudes of quaternions and times.
RUNBACK_INLINE char* put_float(char* out, float number) {
  const float magnitude = std::abs(number);
  const bool is_in_range =
      magnitude >= ShortestFraction::lowest && magnitude < ShortestFraction::limit;
  if (!is_in_range) [[unlikely]]
    return put_any_float(out, number);
  return put_shortest_fixed(put_sign(out, std::signbit(number)), magnitude);
}

/// Faster than put_integer for ids and counts.
RUNBACK_INLINE char* put_small_integer(char* out, std::int64_t number) {
  if (number < 0 || number >= 10'000) [[unlikely]]
    return put_any_integer(out, number);
  return put_below_10000(out, static_cast<std::uint32_t>(number));
}

/// The float nearest to this many hundredths.
RUNBACK_INLINE char* put_hundredths(char* out, std::int32_t hundredths) {
  const auto magnitude = static_cast<std::uint32_t>(std::abs(std::int64_t{hundredths}));
  if (magnitude >= 1'000'000) [[unlikely]]
    return put_any_float(out, static_cast<float>(hundredths) / 100);
  return put_two_places(put_sign(out, hundredths < 0), magnitude, PointZero::keep);
}

}  // namespace runback::rocket_league::dump
