#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "practice/playback.hpp"
#include "runback/error.hpp"

namespace runback::app {

/// What there is to practise: scenario files, and the marked moments in replays. Files are read on
/// other threads, and no call but the destructor waits for them.
class Catalogue {
 public:
  struct Entry {
    std::string title;
    std::filesystem::path path;
    // If the file is a replay.
    std::optional<int> mark{};  ///< from 1
    std::string date{};
  };

  /// What has come in since the last poll.
  struct News {
    bool listed = false;
    std::optional<practice::Playback> loaded;
    Warnings messages;
  };

  Catalogue() = default;
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue() { cancelled_ = true; }

  /// Scenario files by name, and then marks, the newest replay first. Missing folders are empty.
  void list(std::filesystem::path scenario_folder,
            std::vector<std::filesystem::path> replay_folders);
  const std::vector<Entry>& entries() const { return entries_; }

  /// Of several loads in a row, only the last gives news.
  void load(Entry entry) { wanted_ = std::move(entry); }
  /// The entry `steps` away from the last one asked for, going round at the ends.
  void load_neighbour(int steps);
  void cancel_load();

  News poll();

 private:
  struct Listing {
    std::vector<Entry> entries;
    Warnings problems;
  };

  std::vector<Entry> entries_;
  std::optional<Entry> current_;
  std::optional<Entry> wanted_;
  bool load_is_stale_ = false;
  std::atomic<bool> cancelled_ = false;
  // Last, so that their threads end before what those use.
  std::future<Listing> listing_;
  std::future<practice::Playback> loading_;
};

}  // namespace runback::app
