// Carry-less multiplication, on the processors that have it.
#pragma once

#include <cstdint>

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(RUNBACK_PORTABLE)
#define RUNBACK_HAS_CLMUL

#include <tmmintrin.h>
#include <wmmintrin.h>

#if defined(_MSC_VER) && !defined(__clang__)
#define RUNBACK_TARGET_CLMUL
#else
#define RUNBACK_TARGET_CLMUL [[gnu::target("pclmul,ssse3")]]
#endif

// NOLINTBEGIN(portability-simd-intrinsics): callers ask the processor first
namespace runback::clmul {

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
