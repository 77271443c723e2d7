#include "core/byte_reader.hpp"

#include <algorithm>

#include "core/format.hpp"

namespace runback {

ByteReader::ByteReader(ByteSource& file) : file_(&file), end_(file.size()) {}

ByteReader ByteReader::split(std::size_t count) {
  require(count);
  ByteReader part = *this;
  part.window_ = window_.substr(0, count);
  part.end_ = offset_ + count;
  window_.remove_prefix(std::min(count, window_.size()));
  offset_ += count;
  return part;
}

void ByteReader::require(std::size_t count) const {
  if (count > remaining()) {
    fail("expected {} at offset {}, but only {} remain", counted(count, "byte"), offset_,
         remaining());
  }
}

void ByteReader::fetch(std::size_t count) {
  require(count);
  window_ = file_->bytes_from(offset_, count).substr(0, remaining());
}

}  // namespace runback
