// Debian has no zip library for MinGW, so the directory is read here, and zlib does the rest.
#include "os/zip.hpp"

#define ZLIB_CONST
#include <algorithm>

#include <zlib.h>

#include "core/limits.hpp"
#include "os/input_file.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

constexpr Bytes member_signature = "PK\3\4";
constexpr Bytes entry_signature = "PK\1\2";
constexpr Bytes end_signature = "PK\5\6";
constexpr Bytes wide_end_signature = "PK\6\6";
constexpr Bytes wide_locator_signature = "PK\6\7";
/// In place of a number that needs 64 bits, and stands elsewhere.
constexpr std::uint32_t too_wide = 0xFFFF'FFFF;

[[noreturn]] void fail_as_damaged() {
  fail("the zip file is damaged or cut short");
}

void expect(ByteReader& in, Bytes signature) {
  if (in.take(signature.size()) != signature) fail_as_damaged();
}

void read_wide_numbers(ByteReader extras, std::initializer_list<std::uint64_t*> numbers) {
  constexpr std::uint16_t wide_numbers = 1;
  while (extras.remaining() >= 4) {
    const auto id = extras.read<std::uint16_t>();
    const std::size_t size = extras.read<std::uint16_t>();
    ByteReader extra = extras.split(std::min(size, extras.remaining()));
    for (std::uint64_t* number : numbers) {
      if (id == wide_numbers && *number == too_wide) *number = extra.read<std::uint64_t>();
    }
  }
}

/// Older tools store a name in a code page that they do not name. Any one keeps such names apart.
std::string name_in(Bytes stored) {
  std::string name = is_plain_text(stored) ? std::string(stored) : windows_1252_to_utf8(stored);
  std::ranges::replace(name, '\\', '/');
  return name;
}

Buffer inflated(Bytes packed, std::size_t size) {
  Buffer plain(size, 0);
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(plain.data());
  stream.avail_out = static_cast<uInt>(size);
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (status != Z_STREAM_END || stream.avail_out != 0) fail("it is damaged in the zip file");
  return plain;
}

}  // namespace

bool is_zip(const fs::path& path) {
  std::error_code absent;
  return equal_ignoring_ascii_case(to_utf8(path.extension()), ".zip") &&
         fs::is_regular_file(path, absent);
}

std::optional<fs::path> zip_around(const fs::path& path) {
  for (fs::path folder = path.parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    if (is_zip(folder)) return folder;
  }
  return std::nullopt;
}

ZipFile::ZipFile(const fs::path& path)
    : file_(os::File::open_for_reading(path)), size_(file_.size().value_or(0)) {
  const Buffer entries = directory();
  std::uint64_t packed_in_all = 0;
  for (ByteReader in(entries); in.remaining() > 0;) {
    Member& member = members_.emplace_back();
    expect(in, entry_signature);
    in.take(4);  // versions
    member.is_encrypted = (in.read<std::uint16_t>() & 1U) != 0;
    member.method = in.read<std::uint16_t>();
    in.take(4);  // time and date
    member.checksum = in.read<std::uint32_t>();
    member.packed_size = in.read<std::uint32_t>();
    member.size = in.read<std::uint32_t>();
    const auto name_size = in.read<std::uint16_t>();
    const auto extras_size = in.read<std::uint16_t>();
    const auto comment_size = in.read<std::uint16_t>();
    in.take(8);  // disk and attributes
    member.offset = in.read<std::uint32_t>();
    member.name = name_in(in.take(name_size));
    read_wide_numbers(in.split(extras_size), {&member.size, &member.packed_size, &member.offset});
    in.take(comment_size);

    // Members that share their bytes could unpack to any size.
    if (member.packed_size > size_ - packed_in_all) fail_as_damaged();
    packed_in_all += member.packed_size;
  }
}

Buffer ZipFile::bytes_at(std::uint64_t offset, std::uint64_t count) const {
  if (offset > size_ || count > size_ - offset) fail_as_damaged();
  Buffer bytes(count, 0);
  read_exactly(file_, offset, bytes);
  return bytes;
}

Buffer ZipFile::directory() const {
  constexpr std::size_t end_size = 22;
  constexpr std::size_t locator_size = 20;
  constexpr std::size_t longest_comment = 0xFFFF;
  const std::size_t tail_size =
      std::min<std::size_t>(size_, locator_size + end_size + longest_comment);
  const Buffer tail = bytes_at(size_ - tail_size, tail_size);
  const std::size_t end = tail.rfind(end_signature);
  if (end == Buffer::npos || tail.size() - end < end_size) fail_as_damaged();

  ByteReader in(Bytes(tail).substr(end + end_signature.size()));
  if (in.read<std::uint16_t>() != 0) fail("the zip file is split into parts; unpack it first");
  in.take(6);  // counts
  std::uint64_t size = in.read<std::uint32_t>();
  std::uint64_t offset = in.read<std::uint32_t>();
  if (end >= locator_size &&
      Bytes(tail).substr(end - locator_size).starts_with(wide_locator_signature)) {
    const Buffer wide_end = bytes_at(load<std::uint64_t>(&tail[end - locator_size + 8]), 56);
    ByteReader wide(wide_end);
    expect(wide, wide_end_signature);
    wide.take(36);  // its size, versions and counts
    size = wide.read<std::uint64_t>();
    offset = wide.read<std::uint64_t>();
  }
  if (size > limits::zip_directory_bytes) {
    fail("the zip file's list of members is larger than the limit of {} MiB",
         limits::zip_directory_bytes / limits::mebibyte);
  }
  return bytes_at(offset, size);
}

std::vector<std::string> ZipFile::names() const {
  std::vector<std::string> names;
  names.reserve(members_.size());
  for (const Member& member : members_) names.push_back(member.name);
  return names;
}

Buffer ZipFile::read(std::string_view name) const {
  constexpr std::uint16_t stored = 0;
  const auto member = std::ranges::find(members_, name, &Member::name);
  if (member == members_.end()) fail("the zip file has no such member");
  if (member->is_encrypted) fail("the zip file has a password; unpack it first");
  if (member->method != stored && member->method != Z_DEFLATED)
    fail("the zip file is packed with another method than Deflate; unpack it first");
  require_within_file_limit(std::max(member->size, member->packed_size));

  const Buffer header = bytes_at(member->offset, 30);
  ByteReader in(header);
  expect(in, member_signature);
  in.take(22);  // what the directory has too
  const std::size_t name_size = in.read<std::uint16_t>();
  const std::size_t extras_size = in.read<std::uint16_t>();
  Buffer bytes =
      bytes_at(member->offset + header.size() + name_size + extras_size, member->packed_size);
  if (member->method == Z_DEFLATED) bytes = inflated(bytes, member->size);
  if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != member->checksum)
    fail("it is damaged in the zip file");
  return bytes;
}

}  // namespace runback
