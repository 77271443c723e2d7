// Four numbers that are computed at once. They have [], arithmetic and the functions here.
#pragma once

#include <cstdint>

#include "core/intrinsics.hpp"

#ifndef RUNBACK_HAS_GNU_EXTENSIONS
#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <glm/vector_relational.hpp>
#endif

namespace runback {

#if defined(RUNBACK_HAS_GNU_EXTENSIONS) && defined(_MSC_VER)
// Microsoft's containers pack their elements to 8 bytes, unless the alignment is spelt out.
using Float4 [[gnu::vector_size(16), gnu::aligned(16)]] = float;
using Int4 [[gnu::vector_size(16), gnu::aligned(16)]] = std::int32_t;
#elif defined(RUNBACK_HAS_GNU_EXTENSIONS)
using Float4 [[gnu::vector_size(16)]] = float;
using Int4 [[gnu::vector_size(16)]] = std::int32_t;
#else
using Float4 = glm::vec4;
using Int4 = glm::ivec4;
#endif

RUNBACK_INLINE Float4 four_times(float value) {
  return Float4{value, value, value, value};
}

RUNBACK_INLINE Float4 to_floats(Int4 numbers) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  return __builtin_convertvector(numbers, Float4);
#else
  return Float4(numbers);
#endif
}

/// Towards zero.
RUNBACK_INLINE Int4 to_ints(Float4 numbers) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  return __builtin_convertvector(numbers, Int4);
#else
  return Int4(numbers);
#endif
}

/// The lesser of each pair of lanes, with no branch. Where either is NaN, that of `b`.
RUNBACK_INLINE Float4 lesser(Float4 a, Float4 b) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  return a < b ? a : b;
#else
  return glm::mix(b, a, glm::lessThan(a, b));
#endif
}

RUNBACK_INLINE Float4 greater(Float4 a, Float4 b) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  return a > b ? a : b;
#else
  return glm::mix(b, a, glm::greaterThan(a, b));
#endif
}

RUNBACK_INLINE Float4 magnitudes(Float4 values) {
  return greater(values, -values);
}

/// Each lane of `values`, negated where that of `signs` is below zero.
RUNBACK_INLINE Float4 times_signs(Float4 values, Float4 signs) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  return signs < 0 ? -values : values;
#else
  return glm::mix(values, -values, glm::lessThan(signs, Float4(0)));
#endif
}

RUNBACK_INLINE Float4 clamped(Float4 values, float limit) {
  return lesser(greater(values, four_times(-limit)), four_times(limit));
}

/// Lane i of the result is lane `order[i]` of the values.
RUNBACK_INLINE Float4 permuted(Float4 values, Int4 order) {
#if defined(RUNBACK_HAS_GNU_EXTENSIONS) && !defined(__clang__)
  return __builtin_shuffle(values, order);
#else
  return Float4{values[order[0]], values[order[1]], values[order[2]], values[order[3]]};
#endif
}

}  // namespace runback
