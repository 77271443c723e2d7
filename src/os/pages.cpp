#include "os/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "core/limits.hpp"
#include "core/spares.hpp"

namespace runback {
namespace {

constexpr std::size_t huge_page = 2 * limits::mebibyte;
constexpr std::size_t smallest_block = huge_page / 4;  // below it, the heap does well
constexpr std::size_t largest_spare = 8 * huge_page;

struct BlockFreer {
  void operator()(void* memory) const {
#ifdef __linux__
    munmap(memory, size);
#else
    std::free(memory);
#endif
  }

  std::size_t size = 0;
};

using Block = std::unique_ptr<void, BlockFreer>;

void* from_heap(std::size_t size) {
  void* const memory = std::calloc(size, 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void* new_block(std::size_t size) {
#ifdef __linux__
  // Only an aligned range gets huge pages, so one is cut from a longer mapping.
  std::size_t room = size + huge_page;
  void* const mapping =
      mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  void* start = mapping;
  std::align(huge_page, size, start, room);
  if (start != mapping) munmap(mapping, size + huge_page - room);
  munmap(static_cast<char*>(start) + size, room - size);
  madvise(start, size, MADV_HUGEPAGE);  // only advice: small pages work too
  return start;
#else
  return from_heap(size);
#endif
}

}  // namespace

void PageReleaser::operator()(void* memory) const {
  if (capacity < smallest_block) return std::free(memory);
  Block block(memory, {capacity});
  if (capacity <= largest_spare) Spares<Block>::keep(std::move(block));
}

Pages take_pages(std::size_t bytes, Initially content) {
  if (bytes < smallest_block) return {from_heap(std::max<std::size_t>(bytes, 1)), {bytes}};
  const std::size_t size = (bytes + huge_page - 1) / huge_page * huge_page;
  auto spare = Spares<Block>::take([size](const Block& block) {
    return block.get_deleter().size >= size && block.get_deleter().size <= 2 * size;
  });
  if (!spare) return {new_block(size), {size}};
  if (content == Initially::zeros) std::memset(spare->get(), 0, bytes);
  return {spare->release(), {spare->get_deleter().size}};
}

}  // namespace runback
