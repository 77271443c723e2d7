#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

namespace runback::cli {

/// Results go to standard output and everything else to standard error. Not thread-safe.
class Console {
 public:
  Console();

  /// Prints as it is. Throws if the output cannot be written.
  void result(std::string_view text);
  /// Throws likewise. Call it before trusting that results were written.
  void flush();

  // These escape what they print, and end the line.
  void note(std::string_view message) { say({}, {}, message); }
  void warning(std::string_view message) { say("warning: ", "33", message); }
  void error(std::string_view message);

  bool has_failed() const { return failed_; }

  /// Shown on a terminal, once a run takes long enough for anyone to wonder.
  void progress(std::size_t files_done);

 private:
  void say(std::string_view label, std::string_view colour, std::string_view message);
  void clear_progress();

  bool is_terminal_;
  bool use_colour_;
  bool failed_ = false;
  std::size_t progress_width_ = 0;
  std::chrono::steady_clock::time_point last_progress_;
};

}  // namespace runback::cli
