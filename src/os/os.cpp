#include "os/os.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "core/format.hpp"
#include "os/platform.hpp"

namespace runback::os {
namespace {

namespace fs = std::filesystem;

// The C runtime of Windows has the POSIX calls under other names.
namespace native {
#ifdef _WIN32
using Status = struct _stat64;
int open(const fs::path& path, int flags) {
  return _wopen(path.c_str(), flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}
int duplicate_input() {
  _setmode(0, _O_BINARY);
  return _dup(0);
}
std::int64_t read_at(int file, char* into, unsigned count, std::int64_t offset) {
  return _lseeki64(file, offset, SEEK_SET) < 0 ? -1 : _read(file, into, count);
}
const auto close = _close;
const auto is_terminal = _isatty;
const auto read = _read;
const auto status = _fstat64;
const auto sync = _commit;
const auto write = _write;
#else
using Status = struct stat;
int open(const fs::path& path, int flags) {
  return ::open(path.c_str(), flags | O_CLOEXEC, 0666);
}
int duplicate_input() {
  return dup(0);
}
const auto close = ::close;
const auto is_terminal = ::isatty;
const auto read = ::read;
const auto read_at = ::pread;
const auto status = ::fstat;
const auto sync = ::fsync;
const auto write = ::write;
#endif
}  // namespace native

[[noreturn]] void fail_to(std::string_view verb) {
  const int code = errno;
  fail("cannot {}: {}", verb, std::generic_category().message(code));
}

unsigned portion(std::size_t count) {
  return static_cast<unsigned>(std::min(count, std::size_t{1} << 30));
}

std::size_t until_uninterrupted(std::string_view verb, auto call) {
  for (;;) {
    const std::int64_t result = call();
    if (result >= 0) return static_cast<std::size_t>(result);
    if (errno != EINTR) fail_to(verb);
  }
}

}  // namespace

File File::open_for_reading(const fs::path& path) {
  const int descriptor = platform::open_for_reading(path);
  if (descriptor < 0) fail_to("open");
  return File(descriptor);
}

std::optional<File> File::create_new(const fs::path& path) {
  const int descriptor = native::open(path, O_WRONLY | O_CREAT | O_EXCL);
  if (descriptor >= 0) return File(descriptor);
  if (errno != EEXIST) fail_to("create");
  return std::nullopt;
}

File File::open_for_appending(const fs::path& path) {
  const int descriptor = native::open(path, O_WRONLY | O_CREAT | O_APPEND);
  if (descriptor < 0) fail_to("create");
  return File(descriptor);
}

File File::standard_input() {
  const int descriptor = native::duplicate_input();
  if (descriptor < 0) fail_to("open");
  return File(descriptor);
}

File::File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

File::~File() {
  if (descriptor_ >= 0) native::close(descriptor_);
}

std::optional<std::size_t> File::size() const {
  native::Status status{};
  if (native::status(descriptor_, &status) != 0) fail_to("read");
  if ((status.st_mode & S_IFMT) != S_IFREG) return std::nullopt;
  return static_cast<std::size_t>(status.st_size);
}

std::size_t File::read(std::span<char> into) const {
  return until_uninterrupted(
      "read", [&] { return native::read(descriptor_, into.data(), portion(into.size())); });
}

std::size_t File::read_at(std::size_t offset, std::span<char> into) const {
  return until_uninterrupted("read", [&] {
    return native::read_at(descriptor_, into.data(), portion(into.size()),
                           static_cast<std::int64_t>(offset));
  });
}

void File::write(Bytes bytes) const {
  while (!bytes.empty()) {
    bytes.remove_prefix(until_uninterrupted("write", [&] {
      return native::write(descriptor_, &bytes.front(), portion(bytes.size()));
    }));
  }
}

void File::sync() const {
  if (native::sync(descriptor_) != 0 && errno != EINVAL) fail_to("write");
}

void File::lock() const {
  until_uninterrupted("lock", [&] { return platform::lock(descriptor_); });
}

bool rename_unless_taken(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::create_hard_link(from, to, error);
  if (!error) {
    fs::remove(from, error);
    return true;
  }
  // Either it is taken, or this file system has no links and two steps must do.
  if (fs::exists(fs::symlink_status(to, error))) return false;
  fs::rename(from, to, error);
  if (error) fail("cannot write: {}", error.message());
  return true;
}

bool is_terminal(std::FILE* stream) {
  return native::is_terminal(fileno(stream)) != 0;
}

std::optional<fs::path> environment_path(const std::string& name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(fs::path(name).c_str());
#else
  const char* value = std::getenv(name.c_str());  // NOLINT(concurrency-mt-unsafe): we never set one
#endif
  if (value == nullptr || *value == 0) return std::nullopt;
  return fs::path(value);
}

}  // namespace runback::os
