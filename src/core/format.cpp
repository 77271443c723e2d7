#include "core/format.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include <fmt/format.h>

namespace runback {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

void fail_erased(fmt::string_view pattern, fmt::format_args arguments) {
  throw Error(format_erased(pattern, arguments));
}

std::string counted(std::size_t count, std::string_view noun) {
  return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::size_t index_among(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) fail("\"{}\" is not one of: {}", name, joined(names, ", "));
  return static_cast<std::size_t>(found - names.begin());
}

std::string minutes_and_seconds(int seconds) {
  const std::int64_t size = std::abs(std::int64_t{seconds});
  return formatted("{}{}:{:02}", seconds < 0 ? "-" : "", size / 60, size % 60);
}

}  // namespace runback
