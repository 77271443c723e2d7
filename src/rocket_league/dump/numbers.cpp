#include "rocket_league/dump/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

namespace runback::rocket_league::dump {
namespace {

constexpr std::size_t longest = 24;

/// serde_json gives an exponent only below 10^-6 and from 10^13, and pads the shortest digits with
/// zeros.
std::string spelt_from_scientific(float magnitude) {
  std::string text(longest, '\0');
  const auto end =
      std::to_chars(text.data(), text.data() + longest, magnitude, std::chars_format::scientific);
  text.resize(static_cast<std::size_t>(end.ptr - text.data()));
  const int exponent = std::stoi(text.substr(text.find('e') + 1));
  text.resize(text.find('e'));
  if (exponent < -6 || exponent > 12) return text + 'e' + std::to_string(exponent);
  std::erase(text, '.');
  if (exponent < 0) return "0." + std::string(static_cast<std::size_t>(-exponent - 1), '0') + text;
  text.resize(static_cast<std::size_t>(exponent) + 1, '0');
  return text + ".0";
}

constexpr DecimalScale scale_for(int exponent) {
  const int fraction_bits = 23 - exponent;
  DecimalScale scale{1, 0, static_cast<std::uint32_t>(fraction_bits + 1), 0};
  std::uint64_t tens = 1;
  for (; tens < std::uint64_t{1} << fraction_bits; tens *= 10) {
    scale.fives *= 5;
    --scale.shift;
  }
  scale.to_12_places = static_cast<std::uint32_t>(1'000'000'000'000 / tens);
  scale.low_bits = (1U << std::min(scale.shift - 2, 23U)) - 1;
  return scale;
}

}  // namespace

constexpr NumberTables number_tables = [] {
  NumberTables tables{};
  for (std::uint32_t n = 0; n < 10'000; ++n) {
    const std::uint32_t digits = n / 1'000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
    tables.four_digits[n] = 0x30303030 + digits;
    tables.leading_zeros[n] = static_cast<std::uint8_t>(std::countr_zero(digits | 1U << 24) / 8);
  }
  for (std::uint32_t n = 0; n < 100; ++n) {
    tables.hundredths[n] = '.' | tables.four_digits[n] >> 16 << 8 | (n % 10 == 0 ? 2U : 3U) << 24;
  }
  for (int exponent = NumberTables::lowest_exponent; DecimalScale& scale : tables.scales)
    scale = scale_for(exponent++);
  return tables;
}();

char* put_any_float(char* out, float number) {
  const auto put = [&](std::string_view text) { return std::ranges::copy(text, out).out; };
  if (!std::isfinite(number)) return put("null");
  if (std::signbit(number)) *out++ = '-';
  const float magnitude = std::abs(number);
  if (magnitude == 0) return put("0.0");
  if (magnitude < 2e-6F || magnitude >= 1 << 24) return put(spelt_from_scientific(magnitude));
  out = std::to_chars(out, out + longest - 3, magnitude, std::chars_format::fixed).ptr;
  return magnitude == std::floor(magnitude) ? put(".0") : out;
}

char* put_any_integer(char* out, std::int64_t number) {
  return std::to_chars(out, out + longest, number).ptr;
}

}  // namespace runback::rocket_league::dump
