// A vector for many rows that are all written right after it grows.
#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "core/large_blocks.hpp"

namespace runback {

template <class Row>
struct RowAllocator {
  static_assert(std::is_trivially_copyable_v<Row>);
  using value_type = Row;

  RowAllocator() = default;
  template <class Other>
  explicit RowAllocator(const RowAllocator<Other>& /*other*/) {}

  Row* allocate(std::size_t count) {
    Row* const rows = std::allocator<Row>().allocate(count);
    prefer_huge_pages(rows, count * sizeof(Row));
    return rows;
  }
  void deallocate(Row* rows, std::size_t count) { std::allocator<Row>().deallocate(rows, count); }

  /// A new row gets no value.
  void construct(Row* /*row*/) {}

  bool operator==(const RowAllocator&) const = default;
};

template <class Row>
using Rows = std::vector<Row, RowAllocator<Row>>;

}  // namespace runback
