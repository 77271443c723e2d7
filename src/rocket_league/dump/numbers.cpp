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

}  // namespace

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

}  // namespace runback::rocket_league::dump
