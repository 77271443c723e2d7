// What hot loops ask of the compiler.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

static_assert(std::endian::native == std::endian::little, "runback needs a little-endian target");

// Vector types, builtins and per-function targets. clang-cl has them without defining __GNUC__.
#if (defined(__GNUC__) || defined(__clang__)) && !defined(RUNBACK_PORTABLE)
#define RUNBACK_HAS_GNU_EXTENSIONS
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#define RUNBACK_INLINE __forceinline
#define RUNBACK_NOINLINE __declspec(noinline)
#define RUNBACK_FLATTEN
#else
#define RUNBACK_INLINE [[gnu::always_inline]] inline
#define RUNBACK_NOINLINE [[gnu::noinline]]
// Inlines all that a function calls. Passing GLM's vectors to a real call stalls on the stack.
#define RUNBACK_FLATTEN [[gnu::flatten]]
#endif

namespace runback {

/// Asks for memory that will be needed soon. The address need not be valid.
RUNBACK_INLINE void prefetch([[maybe_unused]] const void* address,
                             [[maybe_unused]] std::size_t bytes_ahead) {
#ifdef RUNBACK_HAS_GNU_EXTENSIONS
  const auto ahead = reinterpret_cast<std::uintptr_t>(address) + bytes_ahead;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave its array
  __builtin_prefetch(reinterpret_cast<const void*>(ahead));
#endif
}

}  // namespace runback
