// Encodings, and making untrusted text safe for where it goes. Plain strings are UTF-8.
#pragma once

#include <charconv>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"

namespace runback {

constexpr char32_t replacement_character = 0xFFFD;

/// Removes the first character from `text`. A byte that starts none gives U+FFFD.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

std::string windows_1252_to_utf8(Bytes bytes);
/// An unpaired surrogate gives U+FFFD.
std::string utf16le_to_utf8(Bytes bytes);
/// Empty if the text has a character that Latin-1 and Windows-1252 do not share.
std::optional<Buffer> utf8_to_latin1(std::string_view text);
Buffer utf8_to_utf16le(std::string_view text);

/// A text file as editors save it: UTF-8, or UTF-16 after a byte order mark, which is left out.
std::string text_in(Bytes file);
/// Valid UTF-8, without zero bytes.
bool is_plain_text(std::string_view text);

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view text);

/// Empty unless all of the text is one number that the type can hold.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const auto [end, error] = std::from_chars(first, first + text.size(), number);
  return error == std::errc() && end == first + text.size() ? std::optional(number) : std::nullopt;
}

/// The parts between commas, without the spaces around them.
std::vector<std::string_view> split_list(std::string_view text);

bool equal_ignoring_ascii_case(std::string_view a, std::string_view b);

/// Spells out control characters and direction overrides, so that a terminal only shows the text.
std::string printable(std::string_view text);

/// Letters and digits, with one hyphen for each run of anything else: safe in any file name.
std::string slug(std::string_view text, std::size_t max_bytes);

}  // namespace runback
