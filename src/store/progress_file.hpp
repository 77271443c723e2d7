#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/scenario/progress.hpp"
#include "runback/error.hpp"

namespace runback::practice {

constexpr const char* progress_file_name = "progress.json";

/// Empty if there is no such file yet. Throws an Error that names it.
Progress read_progress(const std::filesystem::path& path);

/// Keeps the file up to date from another thread. Each change is added to what the file holds by
/// then, and the file is replaced whole. One that cannot be read is left alone.
class ProgressFile {
 public:
  struct Change {
    DrillId id;
    Progress::Drill drill;  ///< its kind, title and moved start
    std::optional<bool> success{};
    std::string date{};
  };

  explicit ProgressFile(std::filesystem::path path);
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

  std::filesystem::path path_;
  Progress progress_;
  std::vector<Change> unwritten_;
  std::size_t being_written_ = 0;  // the first so many of those
  bool has_new_change_ = false;
  std::string last_problem_;
  Warnings problems_;
  std::future<void> writing_;
};

}  // namespace runback::practice
