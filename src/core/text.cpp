#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/format.hpp"

namespace runback {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

/// Characters that move the cursor, start an escape sequence or reorder what follows.
bool is_control(char32_t c) {
  return c < 0x20 || within(c, 0x7F, 0x9F) || c == 0x61C || within(c, 0x200E, 0x200F) ||
         within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
}

/// Beyond ASCII this leaves out only the blocks of punctuation, symbols and special characters.
bool is_letter_or_digit(char32_t c) {
  if (c < 0xC0) return within(c, '0', '9') || within(c, 'A', 'Z') || within(c, 'a', 'z');
  return !is_control(c) && !within(c, 0x2000, 0x303F) && c < 0xD800;
}

char lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto first = static_cast<std::uint8_t>(text.front());
  text.remove_prefix(1);
  if (first < 0x80) return first;

  const auto following = static_cast<std::size_t>(std::countl_one(first)) - 1;
  if (following == 0 || following > 3 || following > text.size()) return replacement_character;
  char32_t character = first & (0x3FU >> following);
  for (const char byte : text.substr(0, following)) {
    if ((byte & 0xC0) != 0x80) return replacement_character;
    character = character << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
  if (!within(character, smallest[following], 0x10FFFF) || within(character, 0xD800, 0xDFFF)) {
    return replacement_character;
  }
  text.remove_prefix(following);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  unsigned following = 0;
  for (const char32_t bound : {U'\x80', U'\x800', U'\x10000'}) {
    if (character >= bound) ++following;
  }
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[following] | character >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80 | (character >> (6 * following) & 0x3F));
}

std::string windows_1252_to_utf8(Bytes bytes) {
  constexpr std::array<char16_t, 32> from_0x80{
      0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
  if (std::ranges::none_of(bytes, [](char byte) { return (byte & 0x80) != 0; }))
    return std::string(bytes);
  std::string text;
  text.reserve(bytes.size());
  for (const char byte : bytes) {
    const char32_t code = static_cast<std::uint8_t>(byte);
    append_utf8(text, within(code, 0x80, 0x9F) ? char32_t{from_0x80[code - 0x80]} : code);
  }
  return text;
}

std::string utf16le_to_utf8(Bytes bytes) {
  const std::size_t count = bytes.size() / 2;
  const auto unit = [&](std::size_t i) -> char32_t { return load<char16_t>(&bytes[2 * i]); };
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    char32_t character = unit(i);
    if (within(character, 0xD800, 0xDBFF) && i + 1 < count && within(unit(i + 1), 0xDC00, 0xDFFF)) {
      character = 0x10000 + ((character - 0xD800) << 10 | (unit(++i) - 0xDC00));
    }
    append_utf8(text, within(character, 0xD800, 0xDFFF) ? replacement_character : character);
  }
  return text;
}

std::optional<Buffer> utf8_to_latin1(std::string_view text) {
  Buffer bytes;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > 0xFF || within(character, 0x80, 0x9F)) return std::nullopt;
    bytes += static_cast<char>(character);
  }
  return bytes;
}

Buffer utf8_to_utf16le(std::string_view text) {
  Buffer bytes;
  while (!text.empty()) {
    char32_t character = take_character(text);
    if (character >= 0x10000) {
      append(bytes, static_cast<char16_t>(0xD800 + ((character - 0x10000) >> 10)));
      character = 0xDC00 + (character & 0x3FF);
    }
    append(bytes, static_cast<char16_t>(character));
  }
  return bytes;
}

std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

bool equal_ignoring_ascii_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (is_control(character)) {
      safe += formatted("\\u{:04x}", std::uint32_t{character});
    } else {
      append_utf8(safe, character);
    }
  }
  return safe;
}

std::string slug(std::string_view text, std::size_t max_bytes) {
  std::string result;
  bool separate = false;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (!is_letter_or_digit(character)) {
      separate = !result.empty();
      continue;
    }
    std::string next = separate ? "-" : "";
    append_utf8(next, character);
    if (result.size() + next.size() > max_bytes) break;
    result += next;
    separate = false;
  }
  return result;
}

}  // namespace runback
