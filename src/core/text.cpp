#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

#include <utf8.h>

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

bool is_surrogate_pair(char16_t first, char16_t second) {
  return within(first, 0xD800, 0xDBFF) && within(second, 0xDC00, 0xDFFF);
}

char lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  constexpr std::size_t longest = 4;
  const char* const first = text.data();
  const bool is_ascii = (*first & 0x80) == 0;
  if (!is_ascii && utf8::find_invalid(first, first + std::min(text.size(), longest)) == first) {
    text.remove_prefix(1);
    return replacement_character;
  }
  const char* next = first;
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(static_cast<std::size_t>(next - first));
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  utf8::unchecked::append(character, std::back_inserter(text));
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
  std::u16string units(bytes.size() / 2, u'\0');
  bytes.copy(reinterpret_cast<char*>(units.data()), 2 * units.size());
  // utfcpp would throw at an unpaired surrogate. After the last unit comes the string's zero.
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_surrogate_pair(units[i], units[i + 1])) {
      ++i;
    } else if (within(units[i], 0xD800, 0xDFFF)) {
      units[i] = char16_t{replacement_character};
    }
  }
  std::string text;
  utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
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
  std::string valid;
  while (!text.empty()) append_utf8(valid, take_character(text));
  std::u16string units;
  utf8::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
  return {reinterpret_cast<const char*>(units.data()), 2 * units.size()};
}

std::string text_in(Bytes file) {
  if (file.starts_with("\xFF\xFE")) return utf16le_to_utf8(file.substr(2));
  if (!file.starts_with("\xFE\xFF"))
    return std::string(file.substr(file.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  Buffer swapped(file);
  for (std::size_t i = 1; i < swapped.size(); i += 2) std::swap(swapped[i - 1], swapped[i]);
  return text_in(swapped);
}

bool is_plain_text(std::string_view text) {
  return text.find('\0') == std::string_view::npos && utf8::is_valid(text.begin(), text.end());
}

std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::vector<std::string_view> split_list(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t first = 0; first <= text.size();) {
    const std::size_t end = std::min(text.find(',', first), text.size());
    std::string_view part = text.substr(first, end - first);
    part.remove_prefix(std::min(part.find_first_not_of(' '), part.size()));
    parts.push_back(part.substr(0, part.find_last_not_of(' ') + 1));
    first = end + 1;
  }
  return parts;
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
