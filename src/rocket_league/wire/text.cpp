#include "rocket_league/wire/text.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::rocket_league::wire {

Text Text::from_utf8(std::string_view text, ScratchMemory& scratch) {
  if (text.empty()) return {};
  const auto narrow = utf8_to_latin1(text);
  const Buffer encoded = narrow ? *narrow : utf8_to_utf16le(text);
  const auto stored = scratch.allocate<char>(encoded.size() + (narrow ? 1 : 2));  // all zeros
  std::ranges::copy(encoded, stored.begin());
  return {{stored.data(), stored.size()}, !narrow};
}

std::string Text::utf8() const {
  return wide ? utf16le_to_utf8(units.substr(0, units.size() - 2)) : windows_1252_to_utf8(ascii());
}

void Text::refuse_length(std::size_t count) {
  fail("a string claims {} characters, over the limit of {}", count, limits::string_units);
}

void Text::refuse_unterminated() {
  fail("a string does not end where its length says");
}

}  // namespace runback::rocket_league::wire
