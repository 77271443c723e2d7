// Floats are most of a dump, and std::to_chars would take most of its time.

#include "rocket_league/dump/output.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

#include "core/format.hpp"

namespace runback::rocket_league::dump {
namespace {

/// "0000" to "9999".
constexpr auto four_digits = [] {
  std::array<std::array<char, 4>, 10'000> table{};
  for (std::size_t number = 0; number < table.size(); ++number) {
    for (std::size_t place = 4, rest = number; place-- > 0; rest /= 10) {
      table[number][place] = static_cast<char>('0' + rest % 10);
    }
  }
  return table;
}();

RUNBACK_INLINE std::uint32_t digits_of(std::uint64_t below_10000) {
  return load<std::uint32_t>(four_digits[below_10000].data());
}

/// Without a branch on its length.
RUNBACK_INLINE char* put_below_10000(char* out, std::uint32_t number) {
  constexpr std::uint32_t zeros = 0x30303030, last_digit = 0x01000000;
  const std::uint32_t digits = digits_of(number);
  const int leading_zeros = std::countr_zero((digits ^ zeros) | last_digit) / 8;
  store(out, digits >> (8 * leading_zeros));
  return out + 4 - leading_zeros;
}

/// The shortest digits that read back as the same float, laid out as serde_json does.
RUNBACK_NOINLINE char* put_any_float(char* out, float number) {
  if (!std::isfinite(number)) return std::ranges::copy(std::string_view("null"), out).out;
  if (std::signbit(number)) *out++ = '-';
  std::array<char, 24> buffer{};
  const char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(),
                                        std::abs(number), std::chars_format::scientific)
                              .ptr;
  const std::string_view scientific(buffer.data(), static_cast<std::size_t>(end - buffer.data()));
  const std::string_view mantissa = scientific.substr(0, scientific.find('e'));
  const int exponent = std::stoi(std::string(scientific.substr(mantissa.size() + 1)));

  std::string text(mantissa);
  if (exponent < -6 || exponent > 12) {
    text += 'e' + std::to_string(exponent);
  } else {
    std::erase(text, '.');
    if (exponent < 0) text.insert(0, static_cast<std::size_t>(-exponent), '0');
    const std::size_t point = 1 + static_cast<std::size_t>(std::max(exponent, 0));
    text.resize(std::max(text.size(), point + 1), '0');
    text.insert(point, 1, '.');
  }
  return std::ranges::copy(text, out).out;
}

/// For magnitudes from 2^-9 to below 1, as most of a quaternion's are. Null if the case is
/// delicate.
RUNBACK_INLINE char* put_fraction(char* out, float number) {
  const auto bits = std::bit_cast<std::uint32_t>(number);
  const std::uint32_t shift = 151 - (bits >> 23 & 0xFF);
  // With few bits set, a float can lie exactly between two decimals, or have a nearer neighbour
  // below.
  if (shift < 25 || shift > 33 || (bits & 0xFFF) == 0) return nullptr;

  // The float and the midpoints to its neighbours, in units of 10^-11. Between those, any decimal
  // will do.
  constexpr std::uint64_t scale = 100'000'000'000;
  const std::uint64_t exact = std::uint64_t{(bits & 0x7FFFFF) | 0x800000} * 2 * scale;
  const std::uint64_t low = (exact - scale) >> shift, high = (exact + scale) >> shift;
  const std::uint64_t middle = exact >> shift;
  std::uint64_t chosen = (exact + (std::uint64_t{1} << (shift - 1))) >> shift;
  // NOLINTNEXTLINE(bugprone-narrowing-conversions): constants, so each division is a multiplication
  const auto prefer = [&]<std::uint64_t Step>() {
    const std::uint64_t nearest = (middle + Step / 2) / Step * Step;
    chosen = nearest > low && nearest <= high ? nearest : chosen;
  };
  // No interval is wider than 6,000, so it holds at most one multiple of 10,000.
  prefer.template operator()<10>();
  prefer.template operator()<100>();
  prefer.template operator()<1'000>();
  prefer.template operator()<10'000>();

  *out = '-';
  out += bits >> 31;
  const std::uint64_t last_eight =
      digits_of(chosen / 10'000 % 10'000) | std::uint64_t{digits_of(chosen % 10'000)} << 32;
  if (last_eight == 0x3030303030303030) return nullptr;
  store(out + 1, digits_of(chosen / 100'000'000));
  store(out + 5, last_eight);
  out[0] = '0';
  out[1] = '.';
  return out + 13 - std::countl_zero(last_eight ^ 0x3030303030303030) / 8;
}

}  // namespace

char* put_float(char* out, float number) {
  if (char* const end = put_fraction(out, number)) return end;
  return number == 0 && !std::signbit(number) ? put_hundredths(out, 0) : put_any_float(out, number);
}

char* put_hundredths(char* out, std::int32_t hundredths) {
  // From 65,536 on, floats lie too far apart for the two decimals to be the shortest spelling.
  constexpr std::int32_t largest = 6'553'599;
  if (hundredths < -largest || hundredths > largest)
    return put_any_float(out, static_cast<float>(hundredths) / 100);
  *out = '-';
  out += hundredths < 0 ? 1 : 0;
  const auto magnitude = static_cast<std::uint32_t>(std::abs(hundredths));
  const std::uint32_t whole = magnitude / 100, decimals = magnitude % 100;
  out = whole < 10'000 ? put_below_10000(out, whole) : put_integer(out, whole);
  store(out, (digits_of(decimals) >> 8 & 0xFFFF00) | '.');
  return out + (decimals % 10 == 0 ? 2 : 3);
}

char* put_integer(char* out, std::int64_t number) {
  if (number >= 0 && number < 10'000)
    return put_below_10000(out, static_cast<std::uint32_t>(number));
  return std::to_chars(out, out + 20, number).ptr;
}

char* Output::put(char* out, const std::string& text) {
  constexpr std::string_view special = "\"\\\b\t\n\f\r", letters = "\"\\btnfr";
  *out++ = '"';
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= ' ' && byte != '"' && byte != '\\') {
      *out++ = byte;
    } else if (const std::size_t index = special.find(byte); index != std::string_view::npos) {
      out = put(out, Raw{std::string{'\\', letters[index]}});
    } else {
      out = put(out, Raw{formatted("\\u{:04x}", code)});
    }
  }
  return put(out, "\"");
}

}  // namespace runback::rocket_league::dump
