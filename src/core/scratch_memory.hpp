#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <type_traits>
#include <vector>

namespace runback {

/// Storage for the things that views point into, freed all at once. It touches the heap again only
/// when more than its first few kilobytes are in use.
class ScratchMemory {
 public:
  ScratchMemory() : first_block_(16'384), memory_(first_block_.data(), first_block_.size()) {}

  template <class T>
    requires std::is_trivially_destructible_v<T>
  std::span<T> allocate(std::size_t count) {
    if (count == 0) return {};
    T* const first = std::pmr::polymorphic_allocator<T>(&memory_).allocate(count);
    std::uninitialized_value_construct_n(first, count);
    return {first, count};
  }

  void clear() { memory_.release(); }

 private:
  std::vector<std::byte> first_block_;
  std::pmr::monotonic_buffer_resource memory_;
};

}  // namespace runback
