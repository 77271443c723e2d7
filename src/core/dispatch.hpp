// Hot loops are compiled twice: for any processor, and for x86-64 since about 2013, whose BMI2 and
// AVX2 read bits and blend vectors in far fewer instructions. Both give the same results.
#pragma once

#include <atomic>

#include "core/intrinsics.hpp"
#include "core/processor.hpp"

#if defined(__x86_64__) && defined(RUNBACK_HAS_GNU_EXTENSIONS)
#define RUNBACK_TARGET_MODERN [[gnu::target("bmi,bmi2,avx2,fma")]]
#define RUNBACK_IS_MODERN ::runback::processor::has_modern_instructions()
#else
#define RUNBACK_TARGET_MODERN
#define RUNBACK_IS_MODERN false
#endif

namespace runback {

/// Tests clear it to run the other copy.
inline std::atomic<bool> allows_modern_instructions = true;

RUNBACK_NOINLINE RUNBACK_FLATTEN auto run_portably(const auto& loop) {
  return loop();
}

RUNBACK_TARGET_MODERN RUNBACK_NOINLINE RUNBACK_FLATTEN auto run_modern(const auto& loop) {
  return loop();
}

/// Calls `loop`, with all that it calls inlined, in the copy that suits this processor.
auto run_hot_loop(const auto& loop) {
  return allows_modern_instructions && RUNBACK_IS_MODERN ? run_modern(loop) : run_portably(loop);
}

}  // namespace runback
