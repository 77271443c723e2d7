#pragma once

#include <cstddef>

#include "core/bytes.hpp"

namespace runback {

/// Bytes that are fetched only where they are needed.
class ByteSource {
 public:
  virtual std::size_t size() const = 0;
  /// At least `count` bytes, which must lie within size(). The view lasts as long as this object.
  virtual Bytes bytes_from(std::size_t offset, std::size_t count) = 0;

 protected:
  ~ByteSource() = default;
};

/// A bounds-checked cursor over bytes in memory, or over a file that is read only where the cursor
/// looks. The views it returns live as long as those bytes or that file.
class ByteReader {
 public:
  explicit ByteReader(Bytes bytes) : window_(bytes), end_(bytes.size()) {}
  explicit ByteReader(ByteSource& file);

  std::size_t offset() const { return offset_; }
  std::size_t remaining() const { return end_ - offset_; }

  Bytes peek(std::size_t count) {
    if (count > window_.size()) [[unlikely]] {
      fetch(count);
    }
    return {window_.data(), count};
  }

  Bytes take(std::size_t count) {
    const Bytes bytes = peek(count);
    window_.remove_prefix(count);
    offset_ += count;
    return bytes;
  }

  template <class Number>
  Number read() {
    return load<Number>(take(sizeof(Number)).data());
  }

  /// Passes over the next `count` bytes without reading them, and returns a reader for just those.
  ByteReader split(std::size_t count);

 private:
  void require(std::size_t count) const;
  void fetch(std::size_t count);

  Bytes window_;  // what is at hand of the bytes from offset_ to end_
  ByteSource* file_ = nullptr;
  std::size_t offset_ = 0;
  std::size_t end_ = 0;
};

}  // namespace runback
