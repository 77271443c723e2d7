// Memory for large arrays. Touching it for the first time can cost more than all that is computed
// for it, so it comes in huge pages where the system has them, and is used again.
#pragma once

#include <cstddef>
#include <memory>

namespace runback {

struct PageReleaser {
  void operator()(void* memory) const;

  std::size_t capacity = 0;
};

using Pages = std::unique_ptr<void, PageReleaser>;

enum class Initially : bool { zeros, anything };

/// Never null. A large block is rounded up to 2 MiB, or is a spare of up to twice that size.
Pages take_pages(std::size_t bytes, Initially content);

}  // namespace runback
