#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/limits.hpp"
#include "core/scratch_memory.hpp"

namespace runback::rocket_league::wire {

/// A view of a string as the game stores it, in the container and in the bit stream alike.
struct Text {
  Bytes units;        ///< with the final NUL; the empty string usually has no units at all
  bool wide = false;  ///< UTF-16 and not Windows-1252

  /// Encodes UTF-8 as the game would.
  static Text from_utf8(std::string_view text, ScratchMemory& scratch);

  /// Reads the string that a length field announces. `take(n)` gives the next n bytes.
  static Text read(std::int32_t length_field, auto take) {
    const bool wide = length_field < 0;
    const auto count = static_cast<std::size_t>(wide ? -std::int64_t{length_field} : length_field);
    if (count > limits::string_units) refuse_length(count);
    const Text text{take(wide ? 2 * count : count), wide};
    if (count > 0 && (text.units.back() != 0 || (wide && text.units[2 * count - 2] != 0)))
      refuse_unterminated();
    return text;
  }

  std::int32_t length_field() const {
    const auto size = static_cast<std::int32_t>(units.size());
    return wide ? -size / 2 : size;
  }

  /// For comparing with the game's own identifiers, which are ASCII. Empty if the text is wide.
  std::string_view ascii() const {
    return wide || units.empty() ? std::string_view() : Bytes(units.data(), units.size() - 1);
  }

  std::string utf8() const;

  bool operator==(const Text&) const = default;

 private:
  [[noreturn]] static void refuse_length(std::size_t count);
  [[noreturn]] static void refuse_unterminated();
};

}  // namespace runback::rocket_league::wire
