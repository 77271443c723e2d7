// An array for many rows that are all written right after it is made, so they start with no value.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstring>
#include <memory>
#include <type_traits>

#include "core/large_blocks.hpp"

namespace runback {

template <class Row>
class Rows {
 public:
  static_assert(std::is_trivially_copyable_v<Row>);

  Rows() = default;
  explicit Rows(std::size_t count) : rows_(std::allocator<Row>().allocate(count), Releaser{count}) {
    prefer_huge_pages(data(), count * sizeof(Row));
  }

  static Rows of_zeros(std::size_t count) {
    Rows rows(count);
    std::memset(rows.data(), 0, count * sizeof(Row));
    return rows;
  }

  std::size_t size() const { return rows_ ? rows_.get_deleter().count : 0; }
  bool empty() const { return size() == 0; }

  Row* data() { return rows_.get(); }
  const Row* data() const { return rows_.get(); }
  const Row* begin() const { return data(); }
  const Row* end() const { return data() + size(); }

  Row& operator[](std::size_t index) {
    assert(index < size());
    return data()[index];
  }
  const Row& operator[](std::size_t index) const {
    assert(index < size());
    return data()[index];
  }

 private:
  struct Releaser {
    void operator()(Row* rows) const { std::allocator<Row>().deallocate(rows, count); }

    std::size_t count;
  };

  std::unique_ptr<Row, Releaser> rows_{nullptr, Releaser{0}};
};

}  // namespace runback
