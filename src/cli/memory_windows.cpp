// Windows takes back each large block that is freed, so the next replay would pay for its pages
// again, which costs more than decoding it. Its heap has no setting for that, as glibc's has, so
// the program keeps such blocks itself.
#ifdef _WIN32

#include <array>
#include <bit>
#include <cstddef>
#include <cstdlib>
#include <mutex>
#include <new>

namespace runback::cli {
namespace {

/// Freed blocks whose sizes are powers of two, in one list for each size.
class KeptBlocks {
 public:
  static bool is_for(std::size_t bytes) { return bytes >= smallest && bytes <= largest; }

  /// Null if there is no memory.
  void* take(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    Block*& first = list_for(bytes);
    if (first == nullptr) return std::malloc(std::bit_ceil(bytes));
    kept_bytes_ -= std::bit_ceil(bytes);
    Block* const block = first;
    first = block->next;
    return block;
  }

  void give_back(void* memory, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (kept_bytes_ >= most_kept) return std::free(memory);
    kept_bytes_ += std::bit_ceil(bytes);
    Block*& first = list_for(bytes);
    first = new (memory) Block{first};
  }

 private:
  static constexpr std::size_t smallest = 16 << 10;
  static constexpr std::size_t largest = 32 << 20;
  static constexpr std::size_t most_kept = 128 << 20;

  struct Block {
    Block* next;
  };

  Block*& list_for(std::size_t bytes) { return lists_[std::bit_width(bytes - 1)]; }

  std::mutex mutex_;
  std::array<Block*, std::bit_width(largest)> lists_{};
  std::size_t kept_bytes_ = 0;
};

KeptBlocks& kept_blocks() {
  static KeptBlocks blocks;
  return blocks;
}

}  // namespace
}  // namespace runback::cli

void* operator new(std::size_t bytes) {
  using runback::cli::KeptBlocks;
  void* const memory = KeptBlocks::is_for(bytes) ? runback::cli::kept_blocks().take(bytes)
                                                 : std::malloc(bytes > 0 ? bytes : 1);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t bytes) noexcept {
  if (memory == nullptr || !runback::cli::KeptBlocks::is_for(bytes)) return std::free(memory);
  runback::cli::kept_blocks().give_back(memory, bytes);
}

#endif
