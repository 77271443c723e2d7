#include "core/large_blocks.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "core/limits.hpp"

namespace runback {

[[maybe_unused]] constexpr std::size_t huge_page = 2 * limits::mebibyte;

void PageReleaser::operator()(void* memory) const {
#ifdef __linux__
  if (mapped_bytes > 0) return static_cast<void>(munmap(memory, mapped_bytes));
#endif
  std::free(memory);
}

Pages take_pages(std::size_t bytes) {
#ifdef __linux__
  if (bytes >= huge_page / 4) {
    // Only an aligned range gets huge pages, so one is cut from a longer mapping.
    const std::size_t size = (bytes + huge_page - 1) / huge_page * huge_page;
    std::size_t room = size + huge_page;
    void* const mapping =
        mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) throw std::bad_alloc();
    void* start = mapping;
    std::align(huge_page, size, start, room);
    if (start != mapping) munmap(mapping, size + huge_page - room);
    munmap(static_cast<char*>(start) + size, room - size);
    madvise(start, size, MADV_HUGEPAGE);  // only advice: small pages work too
    return {start, {size}};
  }
#endif
  void* const memory = std::calloc(std::max<std::size_t>(bytes, 1), 1);
  if (memory == nullptr) throw std::bad_alloc();
  return Pages(memory);
}

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  if (bytes >= 4 * huge_page && std::align(huge_page, huge_page, memory, bytes) != nullptr)
    madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace runback
