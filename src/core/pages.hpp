// Memory for large arrays. Touching it for the first time can cost more than all that is computed
// for it, unless it comes in huge pages.
#pragma once

#include <cstddef>
#include <memory>

namespace runback {

struct PageReleaser {
  void operator()(void* memory) const;

  void* mapping = nullptr;  ///< null if the memory is from the heap
  std::size_t mapped_bytes = 0;
};

using Pages = std::unique_ptr<void, PageReleaser>;

/// All zeros, and never null. It can take up to 1.5 MiB more than was asked for.
Pages zeroed_pages(std::size_t bytes);

}  // namespace runback
