#include "os/input_file.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/limits.hpp"

namespace runback {
namespace {

// Enough for the header of most replays; one more system call costs as much as copying this.
constexpr std::size_t usual_read = 12'288;
// Enough for the marks of most replays, which lie behind the frames.
constexpr std::size_t read_after_jump = 2'048;

void require_within_limit(std::size_t size) {
  if (size > limits::file_bytes) {
    fail("the file is larger than the limit of {} MiB", limits::file_bytes / limits::mebibyte);
  }
}

void read_pipe(const os::File& file, Buffer& buffer) {
  constexpr std::size_t step = 65'536;
  buffer.clear();
  for (std::size_t count = step; count != 0;) {
    const std::size_t size = buffer.size();
    buffer.resize(size + step);
    count = file.read(std::span(buffer).subspan(size));
    buffer.resize(size + count);
    require_within_limit(buffer.size());
  }
}

}  // namespace

void read_exactly(const os::File& file, std::size_t offset, std::span<char> into) {
  while (!into.empty()) {
    const std::size_t count = file.read_at(offset, into);
    if (count == 0) fail("the file became shorter while it was read");
    offset += count;
    into = into.subspan(count);
  }
}

void read_all(const os::File& file, Buffer& buffer) {
  if (const auto size = file.size()) {
    require_within_limit(*size);
    if (*size > buffer.capacity()) Buffer().swap(buffer);  // growing would copy, and double
    buffer.resize(*size);
    read_exactly(file, 0, buffer);
  } else {
    read_pipe(file, buffer);
  }
}

std::optional<Buffer> read_file_if_any(const std::filesystem::path& path) {
  if (std::error_code absent; !exists(path, absent)) return std::nullopt;
  return naming_file(path, [&] { return read_file(path); });
}

Buffer read_file(const std::filesystem::path& path) {
  Buffer buffer;
  read_all(os::File::open_for_reading(path), buffer);
  return buffer;
}

SparseFile::SparseFile(os::File file) : file_(std::move(file)) {
  if (const auto size = file_.size()) {
    require_within_limit(*size);
    size_ = *size;
  } else {
    Buffer& bytes = pieces_.emplace_front().bytes;
    read_pipe(file_, bytes);
    size_ = bytes_read_ = bytes.size();
  }
}

Bytes SparseFile::bytes_from(std::size_t offset, std::size_t count) {
  Bytes known;
  std::size_t read_ahead = offset == 0 ? usual_read : read_after_jump;
  if (!pieces_.empty()) {
    const Piece& last = pieces_.front();
    if (offset >= last.offset && offset - last.offset <= last.bytes.size()) {
      known = Bytes(last.bytes).substr(offset - last.offset);
      read_ahead = usual_read;
    }
  }
  if (known.size() >= count) return known;

  Piece piece{offset,
              Buffer(std::min(std::max(count, known.size() + read_ahead), size_ - offset), 0)};
  std::ranges::copy(known, piece.bytes.begin());
  read_exactly(file_, offset + known.size(), std::span(piece.bytes).subspan(known.size()));
  bytes_read_ += piece.bytes.size() - known.size();
  return pieces_.emplace_front(std::move(piece)).bytes;
}

Buffer SparseFile::read_all() && {
  if (!pieces_.empty() && pieces_.front().bytes.size() == size_)
    return std::move(pieces_.front().bytes);
  Buffer buffer;
  runback::read_all(file_, buffer);
  return buffer;
}

}  // namespace runback
