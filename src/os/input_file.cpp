#include "os/input_file.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "os/zip.hpp"

namespace runback {
namespace {

// Enough for the header of most replays; one more system call costs as much as copying this.
constexpr std::size_t usual_read = 12'288;
// Enough for the marks of most replays, which lie behind the frames.
constexpr std::size_t read_after_jump = 2'048;

Buffer read_pipe(const os::File& file) {
  constexpr std::size_t step = 65'536;
  Buffer buffer;
  for (std::size_t count = step; count != 0;) {
    const std::size_t size = buffer.size();
    buffer.resize(size + step);
    count = file.read(std::span(buffer).subspan(size));
    buffer.resize(size + count);
    require_within_file_limit(buffer.size());
  }
  return buffer;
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

void require_within_file_limit(std::size_t size) {
  if (size > limits::file_bytes) {
    fail("the file is larger than the limit of {} MiB", limits::file_bytes / limits::mebibyte);
  }
}

std::filesystem::path file_on_disk(const std::filesystem::path& path) {
  return zip_around(path).value_or(path);
}

bool is_stored_file(const std::filesystem::path& path) {
  std::error_code absent;
  return is_regular_file(path, absent) || zip_around(path);
}

std::optional<Buffer> read_file_if_any(const std::filesystem::path& path) {
  if (std::error_code absent; !exists(path, absent)) return std::nullopt;
  return naming_file(path, [&] { return read_file(path); });
}

Buffer read_file(const std::filesystem::path& path) {
  return SparseFile::open(path).read_all();
}

SparseFile::SparseFile(os::File file) {
  if (const auto size = file.size()) {
    require_within_file_limit(*size);
    size_ = *size;
    file_.emplace(std::move(file));
  } else {
    size_ = bytes_read_ = pieces_.emplace_front(Piece{0, read_pipe(file)}).bytes.size();
  }
}

SparseFile::SparseFile(Buffer whole) : size_(whole.size()), bytes_read_(size_) {
  pieces_.push_front({0, std::move(whole)});
}

SparseFile SparseFile::open(const std::filesystem::path& path) {
  const auto zip = zip_around(path);
  if (!zip) return SparseFile(os::File::open_for_reading(path));
  std::string name = to_utf8(path.lexically_relative(*zip));
  std::ranges::replace(name, '\\', '/');
  return SparseFile(ZipFile(*zip).read(name));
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
  if (known.size() >= count || !file_) return known;

  Piece piece{offset,
              Buffer(std::min(std::max(count, known.size() + read_ahead), size_ - offset), 0)};
  std::ranges::copy(known, piece.bytes.begin());
  read_exactly(*file_, offset + known.size(), std::span(piece.bytes).subspan(known.size()));
  bytes_read_ += piece.bytes.size() - known.size();
  return pieces_.emplace_front(std::move(piece)).bytes;
}

void SparseFile::read_all(Buffer& buffer) && {
  if (!file_ || (!pieces_.empty() && pieces_.front().bytes.size() == size_)) {
    buffer = std::move(pieces_.front().bytes);
    return;
  }
  if (size_ > buffer.capacity()) Buffer().swap(buffer);  // growing would copy, and double
  buffer.resize(size_);
  read_exactly(*file_, 0, buffer);
}

Buffer SparseFile::read_all() && {
  Buffer buffer;
  std::move(*this).read_all(buffer);
  return buffer;
}

}  // namespace runback
