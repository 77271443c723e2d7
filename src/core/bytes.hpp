#pragma once

#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/intrinsics.hpp"

namespace runback {

using Bytes = std::string_view;
using Buffer = std::string;
/// Takes an output piece by piece.
using ByteSink = std::function<void(Bytes)>;

template <class Number>
  requires std::is_arithmetic_v<Number>
RUNBACK_INLINE Number load(const char* bytes) {
  Number value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class Number>
  requires std::is_arithmetic_v<Number>
void store(char* bytes, Number value) {
  std::memcpy(bytes, &value, sizeof value);
}

template <class Number>
void append(Buffer& buffer, Number value) {
  static_assert(std::is_arithmetic_v<Number>);
  buffer.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace runback
