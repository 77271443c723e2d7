#include <algorithm>
#include <array>
#include <cctype>
#include <ctime>

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/format.hpp"
#include "os/os.hpp"
#include "os/platform.hpp"

namespace runback::platform {

void prepare_standard_streams() {}

void keep_freed_memory() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): it runs before any thread starts
  constexpr int largest_block = 32 << 20;  // the most that it allows
  constexpr int most_kept = 128 << 20;
  mallopt(M_MMAP_THRESHOLD, largest_block);
  mallopt(M_TRIM_THRESHOLD, most_kept);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

bool has_colours() {
  return os::environment_path("TERM").value_or("dumb") != "dumb";
}

bool was_double_clicked() {
  return false;
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::vector<std::filesystem::path> expand_wildcards(const std::filesystem::path& pattern) {
  return {pattern};
}

std::filesystem::path program_path() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

std::filesystem::path standard_input_path() {
  return "/dev/stdin";
}

std::optional<std::filesystem::path> documents_folder() {
  return std::nullopt;
}

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm day{};
  localtime_r(&now, &day);
  return formatted("{}-{:02}-{:02}", day.tm_year + 1'900, day.tm_mon + 1, day.tm_mday);
}

std::string as_shell_argument(std::string_view path) {
  std::string text = path.starts_with('-') ? "./" : "";
  for (const char character : path) {
    if (character == '\'' || character == '\\') {
      text += {'\'', '\\', character, '\''};
    } else {
      // A terminal acts on pasted control characters before the shell sees the quotes.
      text += std::iscntrl(static_cast<unsigned char>(character)) != 0 ? '?' : character;
    }
  }
  const bool is_plain = !text.empty() && std::ranges::all_of(text, [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view("_-./").find(static_cast<char>(character)) != std::string_view::npos;
  });
  return is_plain ? text : '\'' + text + '\'';
}

bool open_in_browser(const std::filesystem::path& page) {
  std::string opener = "xdg-open";
  std::string name = page.string();
  const std::array<char*, 3> words{opener.data(), name.data(), nullptr};
  // Not waited for: it may last as long as the browser.
  return posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, words.data(), environ) == 0;
}

int open_for_reading(const std::filesystem::path& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

int lock(int descriptor) {
  // Unlike flock(), this is the kind of lock that Wine takes for a plugin in Proton.
  struct flock whole{};
  whole.l_type = F_WRLCK;
  return fcntl(descriptor, F_OFD_SETLKW, &whole);
}

std::vector<std::filesystem::path> drives() {
  return {"/"};
}

}  // namespace runback::platform
