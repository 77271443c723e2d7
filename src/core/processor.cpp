#include "core/processor.hpp"

#if defined(_M_X64) && defined(_MSC_VER)
#include <array>

#include <intrin.h>
#endif

namespace runback::processor {

#if defined(_M_X64) && defined(_MSC_VER)

// Microsoft's runtime lacks the data behind __builtin_cpu_supports.
namespace {

enum Register : unsigned char { ebx = 1, ecx = 2 };

bool has_bits(int leaf, Register where, int bits) {
  std::array<int, 4> registers{};
  __cpuid(registers.data(), 0);
  if (registers[0] < leaf) return false;
  __cpuidex(registers.data(), leaf, 0);
  return (registers[where] & bits) == bits;
}

}  // namespace

bool has_carryless_multiply() {
  constexpr int pclmul = 1 << 1, ssse3 = 1 << 9;
  static const bool has = has_bits(1, ecx, pclmul | ssse3);
  return has;
}

bool has_modern_instructions() {
  constexpr int fma = 1 << 12, xgetbv = 1 << 27, avx = 1 << 28;
  constexpr int bmi = 1 << 3, avx2 = 1 << 5, bmi2 = 1 << 8;
  constexpr unsigned system_saves_avx_registers = 0b110;
  static const bool has = has_bits(1, ecx, fma | xgetbv | avx) &&
                          has_bits(7, ebx, bmi | avx2 | bmi2) &&
                          (_xgetbv(0) & system_saves_avx_registers) == system_saves_avx_registers;
  return has;
}

#elif defined(__x86_64__)

bool has_carryless_multiply() {
  return __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("ssse3");
}

bool has_modern_instructions() {
  return __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

#else

bool has_carryless_multiply() {
  return false;
}

bool has_modern_instructions() {
  return false;
}

#endif

}  // namespace runback::processor
