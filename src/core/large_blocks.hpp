// Memory for large arrays. Touching it for the first time can cost more than all that is computed
// for it, so it comes in huge pages where the system has them.
#pragma once

#include <cstddef>
#include <memory>

namespace runback {

struct PageReleaser {
  void operator()(void* memory) const;

  std::size_t mapped_bytes = 0;  ///< 0 for memory from the heap
};

using Pages = std::unique_ptr<void, PageReleaser>;

/// Zeros, and never null. A large block is rounded up to 2 MiB.
Pages take_pages(std::size_t bytes);

/// For a block from the heap that has not been touched yet. A small one is left alone.
void prefer_huge_pages(void* memory, std::size_t bytes);

}  // namespace runback
