#pragma once

#include <optional>
#include <utility>

namespace runback {

/// For values that are there only under a condition.
template <class T>
std::optional<T> only_if(bool condition, T value) {
  return condition ? std::optional(std::move(value)) : std::nullopt;
}

}  // namespace runback
