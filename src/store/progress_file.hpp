#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/scenario/progress.hpp"
#include "runback/error.hpp"
#include "store/home.hpp"

namespace runback::practice {

constexpr const char* progress_file_name = "progress.json";

std::filesystem::path progress_path(const Home& home);

/// Empty if there is no such file yet. Throws an Error that names it.
Progress read_progress(const Home& home);
/// Likewise, but a damaged file is set aside and replaced by what can be read of it, with a
/// message.
Progress mended_progress(const LockedHome& home, Warnings& messages);
/// The damaged files that were set aside.
std::vector<std::filesystem::path> damaged_progress_files(const Home& home);

/// Keeps the file up to date from another thread. Each change is added to what the file holds by
/// then, and the file is replaced whole.
class ProgressFile {
 public:
  struct Change {
    DrillId id;
    Progress::Drill drill;  ///< its kind, title and moved start
    std::optional<bool> success{};
    std::string date{};
  };

  explicit ProgressFile(Home home);
  ProgressFile(const ProgressFile&) = delete;
  ProgressFile& operator=(const ProgressFile&) = delete;
  ~ProgressFile();

  const Progress& progress() const { return progress_; }
  void add(Change change);
  /// Starts to write what is waiting, and returns what has gone wrong since the last call.
  Warnings poll();
  /// As poll(), but waits until all is written.
  Warnings flush();

 private:
  void collect();

  Home home_;
  Progress progress_;
  std::vector<Change> unwritten_;
  std::size_t being_written_ = 0;  // the first so many of those
  bool has_new_change_ = false;
  std::string last_problem_;
  Warnings problems_;
  std::future<Warnings> writing_;
};

}  // namespace runback::practice
