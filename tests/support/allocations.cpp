#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t count = 0;

}  // namespace

#ifdef __SANITIZE_ADDRESS__
// Replacing operator new would cost ASan's checks of it.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t) {
  ++count;
}
#else
void* operator new(std::size_t size) {
  ++count;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
#endif

std::size_t runback::test::allocations() {
  return count;
}
