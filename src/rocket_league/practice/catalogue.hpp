#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/practice/playback.hpp"
#include "rocket_league/practice/viewed_moment.hpp"
#include "runback/error.hpp"
#include "runback/replay.hpp"

namespace runback::practice {

/// What there is to practise: scenario files, and the marked moments in replays. Files are read on
/// other threads, and no call but the destructor waits for them.
class Catalogue {
 public:
  struct Entry {
    std::string title;
    std::filesystem::path path;
    // If the file is a replay.
    std::optional<rocket_league::Moment> moment{};
    std::string date{};
  };

  /// What has come in since the last poll.
  struct Results {
    bool listed = false;
    std::optional<Playback> loaded;
    std::optional<SavedMoment> saved;
    bool save_failed = false;
    Warnings messages;
  };

  Catalogue() = default;
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue() { cancelled_ = true; }

  /// Scenario files by name, and then the marked moments that have no such file, the newest replay
  /// first. Missing folders are empty. Of several lists in a row, only the last gives a result.
  void list(std::filesystem::path scenario_folder,
            std::vector<std::filesystem::path> replay_folders);
  const std::vector<Entry>& entries() const { return entries_; }

  /// Of several loads in a row, only the last gives a result.
  void load(Entry entry) { wanted_ = std::move(entry); }
  /// The entry `steps` away from the last one asked for, going round at the ends.
  void load_neighbour(int steps);
  void cancel_load();

  /// Throws an Error while another moment is being saved.
  void save(ViewedMoment viewed, std::filesystem::path scenario_folder);

  Results poll();

 private:
  struct Listing {
    std::vector<Entry> entries;
    Warnings problems;
  };

  struct Folders {
    std::filesystem::path scenarios;
    std::vector<std::filesystem::path> replays;
  };

  static Listing find_entries(const Folders& folders, const std::atomic<bool>& cancelled);
  void poll_listing(Results& results);
  void poll_loading(Results& results);
  void poll_saving(Results& results);

  std::vector<Entry> entries_;
  std::optional<Folders> to_list_;
  std::optional<Entry> current_;
  std::optional<Entry> wanted_;
  bool load_is_stale_ = false;
  std::atomic<bool> cancelled_ = false;  // the listing under way
  // Last, so that their threads end before what those use.
  std::future<Listing> listing_;
  std::future<Playback> loading_;
  std::future<SavedMoment> saving_;
};

}  // namespace runback::practice
