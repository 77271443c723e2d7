#include "core/numbers.hpp"

#include <algorithm>
#include <charconv>

namespace runback {
namespace {

constexpr ShortestFraction::Scale scale_for(int exponent) {
  constexpr int significand_bits = 24;
  const int fraction_bits = significand_bits - 1 - exponent;
  // Half a step is 2^-(fraction_bits + 1). Each decimal place multiplies it by 5 and by 2.
  ShortestFraction::Scale scale{
      .half_step = 1,
      .shift = static_cast<std::uint32_t>(fraction_bits + 1),
      .fraction_mask = (1U << std::min(fraction_bits, significand_bits)) - 1,
      .to_12_places = 1'000'000'000'000};
  for (std::uint64_t units = 1; units < std::uint64_t{1} << fraction_bits; units *= 10) {
    scale.half_step *= 5;
    --scale.shift;
    scale.to_12_places /= 10;
  }
  return scale;
}

constexpr ShortestFraction::Scales all_scales = [] {
  ShortestFraction::Scales all{};
  for (int exponent = ShortestFraction::lowest_exponent; ShortestFraction::Scale& scale : all)
    scale = scale_for(exponent++);
  return all;
}();

char* put_finite_or_null(char* out, auto number) {
  if (!std::isfinite(number)) return std::ranges::copy(Bytes("null"), out).out;
  return std::to_chars(out, out + number_room, number + 0).ptr;  // adding zero turns -0 into 0
}

}  // namespace

constexpr std::array<std::uint32_t, 10'001> four_digits = [] {
  std::array<std::uint32_t, 10'001> all{};
  for (std::uint32_t n = 0; n < 10'000; ++n) {
    const std::uint32_t values = n / 1'000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
    all[n] = values | static_cast<std::uint32_t>(eight_zeros);
  }
  return all;
}();

constexpr std::array<std::uint8_t, 10'000> leading_zeros = [] {
  std::array<std::uint8_t, 10'000> all{};
  for (const std::size_t power : {10U, 100U, 1'000U}) {
    for (std::size_t n = 0; n < power; ++n) ++all[n];
  }
  return all;
}();

constexpr std::array<std::uint32_t, 100> two_places = [] {
  std::array<std::uint32_t, 100> all{};
  for (std::uint32_t n = 0; n < all.size(); ++n) {
    const std::uint32_t length = n % 10 == 0 ? 2 : 3;
    all[n] = '.' | ('0' + n / 10) << 8 | ('0' + n % 10) << 16 | length << 24;
  }
  return all;
}();

constinit const ShortestFraction::Scales ShortestFraction::scales = all_scales;

char* put_any_integer(char* out, std::int64_t number) {
  return std::to_chars(out, out + number_room, number).ptr;
}

char* put_any_json_number(char* out, float number) {
  return put_finite_or_null(out, number);
}

char* put_any_json_number(char* out, double number) {
  return put_finite_or_null(out, number);
}

}  // namespace runback
