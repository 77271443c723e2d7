// Everything that depends on the compiler or the processor.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#ifndef __GNUC__
#include <glm/vec4.hpp>
#endif

static_assert(std::endian::native == std::endian::little, "runback needs a little-endian target");

#if defined(_MSC_VER) && !defined(__clang__)
#define RUNBACK_INLINE __forceinline
#define RUNBACK_NOINLINE __declspec(noinline)
#define RUNBACK_FLATTEN
#define RUNBACK_TARGET_CLMUL
#else
#define RUNBACK_INLINE [[gnu::always_inline]] inline
#define RUNBACK_NOINLINE [[gnu::noinline]]
// Inlines all that a function calls. Passing GLM's vectors to a real call stalls on the stack.
#define RUNBACK_FLATTEN [[gnu::flatten]]
#define RUNBACK_TARGET_CLMUL [[gnu::target("pclmul,ssse3")]]
#endif

namespace runback {

/// Four floats that are computed at once, with [], arithmetic and nothing else.
#ifdef __GNUC__
using Float4 [[gnu::vector_size(16)]] = float;
#else
using Float4 = glm::vec4;
#endif

/// Asks for memory that will be needed soon. The address need not be valid.
RUNBACK_INLINE void prefetch([[maybe_unused]] const void* address,
                             [[maybe_unused]] std::size_t bytes_ahead) {
#ifdef __GNUC__
  const auto ahead = reinterpret_cast<std::uintptr_t>(address) + bytes_ahead;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave its array
  __builtin_prefetch(reinterpret_cast<const void*>(ahead));
#endif
}

}  // namespace runback

// BMI2 shifts and masks by a variable count in one instruction, which is most of reading bits.
#if defined(__x86_64__) && defined(__GNUC__)
#define RUNBACK_TARGET_BMI2 [[gnu::target("bmi,bmi2")]]
#define RUNBACK_BMI2_AVAILABLE (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
#else
#define RUNBACK_TARGET_BMI2
#define RUNBACK_BMI2_AVAILABLE false
#endif

#if defined(__x86_64__) || defined(_M_X64)
#define RUNBACK_HAS_CLMUL

#include <tmmintrin.h>
#include <wmmintrin.h>
#ifdef _MSC_VER
#include <intrin.h>
#endif

// NOLINTBEGIN(portability-simd-intrinsics): callers ask available() first
namespace runback::clmul {

inline bool available() {
#ifdef _MSC_VER
  constexpr int pclmul_and_ssse3 = 1 << 1 | 1 << 9;
  int registers[4];
  __cpuid(registers, 1);
  return (registers[2] & pclmul_and_ssse3) == pclmul_and_ssse3;
#else
  return __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("ssse3");
#endif
}

/// A polynomial over GF(2) with 128 coefficients.
struct Polynomial {
  __m128i bits;
};

inline Polynomial from_halves(std::uint64_t high, std::uint64_t low) {
  return {_mm_set_epi64x(static_cast<std::int64_t>(high), static_cast<std::int64_t>(low))};
}

inline Polynomial operator^(Polynomial a, Polynomial b) {
  return {_mm_xor_si128(a.bits, b.bits)};
}

RUNBACK_TARGET_CLMUL inline __m128i reverse_bytes(__m128i bits) {
  return _mm_shuffle_epi8(bits, _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

RUNBACK_TARGET_CLMUL inline Polynomial load_big_endian(const char* bytes) {
  return {reverse_bytes(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)))};
}

RUNBACK_TARGET_CLMUL inline void store_big_endian(char* bytes, Polynomial value) {
  _mm_storeu_si128(reinterpret_cast<__m128i*>(bytes), reverse_bytes(value.bits));
}

/// a.high * b.high + a.low * b.low
RUNBACK_TARGET_CLMUL inline Polynomial multiply_halves(Polynomial a, Polynomial b) {
  return {_mm_xor_si128(_mm_clmulepi64_si128(a.bits, b.bits, 0x11),
                        _mm_clmulepi64_si128(a.bits, b.bits, 0x00))};
}

}  // namespace runback::clmul
// NOLINTEND(portability-simd-intrinsics)
#endif
