#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/intrinsics.hpp"

namespace runback {

using Bytes = std::string_view;
using Buffer = std::string;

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
  buffer.resize(buffer.size() + sizeof value);
  store(&buffer[buffer.size() - sizeof value], value);
}

}  // namespace runback
