#include "os/output_file.hpp"

#include <array>
#include <chrono>
#include <random>
#include <system_error>
#include <thread>

#include "core/format.hpp"
#include "os/input_file.hpp"
#include "os/os.hpp"

namespace runback {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".runback-";
constexpr std::string_view draft_suffix = ".tmp";

/// A file beside the destination, removed again unless it has been renamed.
class Draft {
 public:
  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove(path_, ignored);
  }

  const fs::path& write(const fs::path& folder, Bytes bytes) {
    std::random_device random;
    while (path_.empty()) {
      const fs::path candidate =
          folder / formatted("{}{:08x}{}", draft_prefix, random(), draft_suffix);
      if (const auto file = os::File::create_new(candidate)) {
        path_ = candidate;
        file->write(bytes);
        file->sync();
      }
    }
    return path_;
  }

 private:
  fs::path path_;
};

bool has_content(const fs::path& path, Bytes bytes) {
  const auto file = os::File::open_for_reading(path);
  if (file.size() != bytes.size()) return false;
  std::array<char, 16'384> chunk{};
  while (const std::size_t count = file.read(chunk)) {
    if (!bytes.starts_with(Bytes(chunk.data(), count))) return false;
    bytes.remove_prefix(count);
  }
  return bytes.empty();
}

/// Windows refuses for as long as anyone reads the old file, as a virus scanner does.
void replace_file(const fs::path& from, const fs::path& to) {
  constexpr int most_tries = 40;
  for (int tries = 1;; ++tries) {
    std::error_code error;
    fs::rename(from, to, error);
    if (!error) return;
    if (tries == most_tries) fail("cannot write: {}", error.message());
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
}

WriteOutcome write_atomically(const fs::path& path, Bytes bytes, IfDifferent if_different) {
  std::error_code error;
  if (const auto status = fs::status(path, error); fs::exists(status)) {
    if (!fs::is_regular_file(status)) fail("cannot write: it exists and is not a plain file");
    if (has_content(path, bytes)) return WriteOutcome::already_there;
    if (if_different == IfDifferent::keep) return WriteOutcome::kept_different;
  } else if (path.has_parent_path()) {
    fs::create_directories(path.parent_path(), error);
    if (error) fail("cannot create its folder: {}", error.message());
  }

  Draft draft;
  const fs::path& whole = draft.write(path.parent_path(), bytes);
  if (if_different == IfDifferent::replace) {
    replace_file(whole, path);
  } else if (!os::rename_unless_taken(whole, path)) {
    return has_content(path, bytes) ? WriteOutcome::already_there : WriteOutcome::kept_different;
  }
  return WriteOutcome::written;
}

}  // namespace

WriteOutcome write_file(const fs::path& path, Bytes bytes, IfDifferent if_different) {
  return naming_file(path, [&] { return write_atomically(path, bytes, if_different); });
}

fs::path write_under_free_name(const fs::path& wanted, Bytes bytes) {
  for (int number = 1;; ++number) {
    fs::path path = wanted;
    if (number > 1) {
      path.replace_filename(to_path(
          formatted("{}-{}{}", to_utf8(wanted.stem()), number, to_utf8(wanted.extension()))));
    }
    if (write_file(path, bytes, IfDifferent::keep) != WriteOutcome::kept_different) return path;
  }
}

void remove_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  if (error) fail("{}: cannot remove: {}", to_utf8(path), error.message());
}

bool is_draft(const fs::path& path) {
  const std::string name = to_utf8(path.filename());
  return name.starts_with(draft_prefix) && name.ends_with(draft_suffix);
}

std::string exists_with_other_content(const fs::path& path, std::string_view option) {
  return formatted("{} exists with other content; {} replaces it", to_utf8(path), option);
}

void write_new_file(const fs::path& path, Bytes bytes, bool replace, std::string_view option) {
  const IfDifferent if_different = replace ? IfDifferent::replace : IfDifferent::keep;
  if (write_file(path, bytes, if_different) == WriteOutcome::kept_different)
    throw Error(exists_with_other_content(path, option));
}

}  // namespace runback
