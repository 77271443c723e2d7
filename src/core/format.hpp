// Message formatting. fmt's engine is compiled once, behind these, and not in every file.
#pragma once

#include <span>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "runback/error.hpp"

namespace runback {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments);
[[noreturn]] void fail_erased(fmt::string_view pattern, fmt::format_args arguments);

/// fmt 9 has only the conversion, and fmt 12 deprecates it.
fmt::string_view text_of_pattern(const auto& pattern) {
  if constexpr (requires { pattern.get(); }) {
    return pattern.get();
  } else {
    return pattern;
  }
}

template <class... Arguments>
std::string formatted(fmt::format_string<Arguments...> pattern, Arguments... arguments) {
  return format_erased(text_of_pattern(pattern), fmt::make_format_args(arguments...));
}

/// Throws an Error. Arguments are copied so that a hot caller's locals can stay in registers.
template <class... Arguments>
[[noreturn]] void fail(fmt::format_string<Arguments...> pattern, Arguments... arguments) {
  fail_erased(text_of_pattern(pattern), fmt::make_format_args(arguments...));
}

/// "1 mark", "2 marks".
std::string counted(std::size_t count, std::string_view noun);

std::string joined(const auto& texts, std::string_view separator) {
  std::string all;
  for (bool first = true; const auto& text : texts) {
    if (!std::exchange(first, false)) all += separator;
    all += text;
  }
  return all;
}

/// Throws an Error that lists the names.
std::size_t index_among(std::span<const std::string_view> names, std::string_view name);

/// "4:07".
std::string minutes_and_seconds(int seconds);

}  // namespace runback
