// Numbers as text. They are most of a scenario and of a dump, and std::to_chars would take most of
// the time. Each put_ function returns the end of its text, and may scribble beyond that end.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "core/bytes.hpp"
#include "core/intrinsics.hpp"

namespace runback {

/// No put_ function touches more bytes than this.
constexpr std::size_t number_room = 32;

/// "0000" to "9999", with the first digit in the lowest byte; then room to read past the last.
extern const std::array<std::uint32_t, 10'001> four_digits;
/// How many of those four digits to leave out. Looking it up is faster than counting.
extern const std::array<std::uint8_t, 10'000> leading_zeros;
constexpr std::uint64_t eight_zeros = 0x3030'3030'3030'3030;

RUNBACK_INLINE std::uint64_t eight_digits(std::uint32_t number) {
  return four_digits[number / 10'000] | std::uint64_t{four_digits[number % 10'000]} << 32;
}

/// Signs are too random for a branch.
RUNBACK_INLINE char* put_sign(char* out, bool is_negative) {
  *out = '-';
  return out + static_cast<int>(is_negative);
}

/// Takes eight digits, and keeps at least the last.
RUNBACK_INLINE char* put_without_leading_zeros(char* out, std::uint64_t digits) {
  constexpr std::uint64_t last = std::uint64_t{1} << 56;
  const auto zeros = static_cast<std::size_t>(std::countr_zero((digits ^ eight_zeros) | last)) / 8;
  store(out, digits >> (8 * zeros));
  return out + 8 - zeros;
}

/// Takes four or eight digits, and keeps at least the first.
template <class Digits>
RUNBACK_INLINE char* put_without_trailing_zeros(char* out, Digits digits) {
  const Digits values = digits ^ static_cast<Digits>(eight_zeros);
  store(out, digits);
  return out + sizeof digits - static_cast<unsigned>(std::countl_zero(values | 1)) / 8;
}

RUNBACK_INLINE char* put_below_10000(char* out, std::uint32_t number) {
  const std::size_t zeros = leading_zeros[number];
  std::memcpy(out, reinterpret_cast<const char*>(four_digits.data() + number) + zeros, 4);
  return out + 4 - zeros;
}

/// ".0" to ".99", with the length in the last byte.
extern const std::array<std::uint32_t, 100> two_places;

enum class PointZero : bool { omit, keep };

/// Below a million hundredths.
RUNBACK_INLINE char* put_two_places(char* out, std::uint32_t hundredths, PointZero point_zero) {
  const std::uint32_t whole = hundredths / 100, fraction = hundredths - 100 * whole;
  const std::uint32_t text = two_places[fraction];
  out = put_below_10000(out, whole);
  store(out, text);
  const bool is_kept = point_zero == PointZero::keep || fraction != 0;
  return out + std::size_t{text >> 24} * static_cast<std::size_t>(is_kept);
}

/// The general cases, by std::to_chars. What is not finite is "null", and -0 is "0".
char* put_any_integer(char* out, std::int64_t number);
char* put_any_json_number(char* out, float number);
char* put_any_json_number(char* out, double number);

RUNBACK_INLINE char* put_integer(char* out, std::int64_t number) {
  constexpr std::int64_t limit = 100'000'000;
  if (number <= -limit || number >= limit) [[unlikely]]
    return put_any_integer(out, number);
  const auto magnitude = static_cast<std::uint32_t>(std::abs(number));
  return put_without_leading_zeros(put_sign(out, number < 0), eight_digits(magnitude));
}

/// The digits after the point of the shortest decimal that reads back as a float.
///
/// Any decimal between the midpoints to the float's neighbours reads back as it. Take just enough
/// places to tell those floats apart, and that interval is from 1 to 10 units wide. So it holds the
/// nearest integer, and at most one multiple of ten, which is shorter and therefore wins.
class ShortestFraction {
 public:
  /// The magnitudes that need at most twelve places, and four digits before the point.
  static constexpr int lowest_exponent = -16, highest_exponent = 12;
  static constexpr float lowest = 1.0F / (1 << -lowest_exponent), limit = 2 << highest_exponent;

  /// For the floats of one exponent. Half a step between them is `half_step / 2^shift` units.
  struct Scale {
    std::uint64_t half_step;
    std::uint32_t shift;
    std::uint32_t fraction_mask;  ///< the significand's bits after the binary point
    std::uint64_t to_12_places;   ///< a power of ten
  };
  using Scales = std::array<Scale, highest_exponent - lowest_exponent + 1>;

  /// From `lowest` up to, but without, `limit`.
  RUNBACK_INLINE explicit ShortestFraction(float magnitude) {
    constexpr std::uint32_t stored_bits = 23, implied_one = 1U << stored_bits, bias = 127;
    const auto bits = std::bit_cast<std::uint32_t>(magnitude);
    const Scale& scale = scales[(bits >> stored_bits) - (bias - -lowest_exponent)];
    const std::uint64_t places =
        shortest_units((bits | implied_one) & scale.fraction_mask, scale) * scale.to_12_places;
    first_four_ = static_cast<std::uint32_t>(places / 100'000'000);
    last_eight_ = static_cast<std::uint32_t>(places % 100'000'000);
  }

  /// With the point, and at least one place.
  RUNBACK_INLINE char* put(char* out) const {
    *out++ = '.';
    if (last_eight_ == 0) return put_without_trailing_zeros(out, four_digits[first_four_]);
    store(out, four_digits[first_four_]);
    return put_without_trailing_zeros(out + 4, eight_digits(last_eight_));
  }

 private:
  RUNBACK_INLINE static std::uint32_t shortest_units(std::uint64_t steps, const Scale& scale) {
    const auto units = [&](std::uint64_t scaled) {
      return static_cast<std::uint32_t>(scaled >> scale.shift);
    };
    const std::uint64_t exact = 2 * steps * scale.half_step;
    const std::uint64_t half_unit = std::uint64_t{1} << (scale.shift - 1);
    const std::uint32_t nearest = units(exact + half_unit - 1 + units(exact) % 2);  // ties to even
    const std::uint32_t shorter = units(exact + scale.half_step) / 10 * 10;
    const bool reads_back = shorter > units(exact - scale.half_step);
    // Arithmetic, since a branch would miss every other time.
    return nearest + (shorter - nearest) * static_cast<std::uint32_t>(reads_back);
  }

  static const Scales scales;

  std::uint32_t first_four_;
  std::uint32_t last_eight_;
};

/// With at least one place. The magnitude must be in the range of ShortestFraction.
RUNBACK_INLINE char* put_shortest_fixed(char* out, float magnitude) {
  if (magnitude < 1) {
    *out++ = '0';
  } else {
    out = put_below_10000(out, static_cast<std::uint32_t>(magnitude));
  }
  return ShortestFraction(magnitude).put(out);
}

/// From 0.0001 to 9.9999. Like std::to_chars, it gives an exponent where that is shorter.
RUNBACK_INLINE char* put_four_places(char* out, std::uint32_t ten_thousandths) {
  if (ten_thousandths < 10) {
    *out = static_cast<char>('0' + ten_thousandths);
    return out + 1 + Bytes("e-04").copy(out + 1, 4);
  }
  out[0] = static_cast<char>('0' + ten_thousandths / 10'000);
  out[1] = '.';
  return put_without_trailing_zeros(out + 2, four_digits[ten_thousandths % 10'000]);
}

/// A magnitude rounded to `1 / PerOne`. Trust `reads_back` only for counts below 2^24.
template <int PerOne>
struct Rounded {
  RUNBACK_INLINE explicit Rounded(float magnitude)
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is only a guess, and checked
      : count(static_cast<std::int32_t>(magnitude * PerOne + 0.5F)),
        reads_back(static_cast<float>(count) / PerOne == magnitude) {}

  std::int32_t count;
  bool reads_back;
};

/// The same text as put_any_json_number.
RUNBACK_INLINE char* put_json_number(char* out, float number) {
  const float magnitude = std::abs(number);
  if (!std::isless(magnitude, ShortestFraction::limit)) [[unlikely]]
    return put_any_json_number(out, number);
  char* const start = put_sign(out, number < 0);

  // Most numbers were rounded to two or four places. No two such decimals share a float here, so
  // one that reads back is the shortest.
  if (const Rounded<100> rounded(magnitude); rounded.reads_back)
    return put_two_places(start, static_cast<std::uint32_t>(rounded.count), PointZero::omit);
  if (const Rounded<10'000> rounded(magnitude); magnitude < 10 && rounded.reads_back)
    return put_four_places(start, static_cast<std::uint32_t>(rounded.count));

  if (magnitude < 1e-4F) [[unlikely]]  // it gets an exponent
    return put_any_json_number(out, number);
  return put_shortest_fixed(start, magnitude);
}

}  // namespace runback
