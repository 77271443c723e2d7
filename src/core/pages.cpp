#include "core/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace runback {
namespace {

#ifdef __linux__
constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t worth_a_huge_page = huge_page / 4;

Pages map_huge_pages(std::size_t bytes) {
  // Linux gives a huge page only to an aligned range, so there is room for one to start. Nothing
  // before that start is ever touched.
  const std::size_t tail = bytes % huge_page;
  const std::size_t huge_bytes = bytes - tail + (tail >= worth_a_huge_page ? huge_page : 0);
  const std::size_t size = std::max(bytes, huge_bytes);
  const std::size_t mapped = size + huge_page;
  void* const first =
      mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (first == MAP_FAILED) throw std::bad_alloc();
  void* start = first;
  std::size_t room = mapped;
  std::align(huge_page, size, start, room);
  madvise(start, huge_bytes, MADV_HUGEPAGE);  // only advice: small pages work too
  return {start, {first, mapped}};
}
#endif

}  // namespace

void PageReleaser::operator()(void* memory) const {
#ifdef __linux__
  if (mapping != nullptr) return static_cast<void>(munmap(mapping, mapped_bytes));
#endif
  std::free(memory);
}

Pages zeroed_pages(std::size_t bytes) {
#ifdef __linux__
  if (bytes >= worth_a_huge_page) return map_huge_pages(bytes);
#endif
  Pages pages(std::calloc(std::max<std::size_t>(bytes, 1), 1));
  if (!pages) throw std::bad_alloc();
  return pages;
}

}  // namespace runback
