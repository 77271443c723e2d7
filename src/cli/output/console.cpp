#include "cli/output/console.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "core/format.hpp"
#include "core/text.hpp"
#include "os/os.hpp"
#include "os/platform.hpp"

namespace runback::cli {
namespace {

bool put(std::FILE* stream, std::string_view text) {
  return text.empty() || std::fwrite(&text.front(), 1, text.size(), stream) == text.size();
}

void require_written(bool written) {
  const int code = errno;
  if (!written) fail("cannot write to standard output: {}", std::generic_category().message(code));
}

}  // namespace

Console::Console()
    : is_terminal_(os::is_terminal(stderr)),
      use_colour_(is_terminal_ && !os::environment_path("NO_COLOR") && platform::has_colours()),
      last_progress_(std::chrono::steady_clock::now()) {
  platform::prepare_standard_streams();
}

void Console::result(std::string_view text) {
  if (text.empty()) return;
  clear_progress();
  require_written(put(stdout, text));
}

void Console::flush() {
  clear_progress();
  require_written(std::fflush(stdout) == 0 && std::ferror(stdout) == 0);
}

void Console::error(std::string_view message) {
  failed_ = true;
  say("error: ", "31", message);
}

void Console::say(std::string_view label, std::string_view colour, std::string_view message) {
  clear_progress();
  static_cast<void>(std::fflush(stdout));  // keeps the order where both go to one place
  const std::string start = use_colour_ && !label.empty()
                                ? formatted("\033[1;{}m{}\033[0m", colour, label)
                                : std::string(label);
  put(stderr, start + printable(message) + '\n');
}

void Console::progress(std::size_t files_done) {
  if (!is_terminal_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_progress_ < std::chrono::milliseconds(250)) return;
  last_progress_ = now;
  const std::string text = counted(files_done, "file") + " done";
  progress_width_ = text.size();
  put(stderr, '\r' + text);
}

void Console::clear_progress() {
  if (progress_width_ > 0) put(stderr, '\r' + std::string(progress_width_, ' ') + '\r');
  progress_width_ = 0;
}

}  // namespace runback::cli
