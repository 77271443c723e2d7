#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <vector>

#include "rocket_league/drills/entries.hpp"
#include "rocket_league/drills/viewed_moment.hpp"

namespace runback::practice {

/// Lists, loads and makes drills for a game that must not wait. Files are read on other threads,
/// and no call but the destructor waits for them.
class Catalogue {
 public:
  /// What has come in since the last poll.
  struct Results {
    bool listed = false;
    std::optional<Playback> loaded;
    bool load_failed = false;
    std::optional<SavedMoment> saved;
    bool save_failed = false;
    std::vector<Entry> opened;
    Warnings messages;
  };

  Catalogue() = default;
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue() { cancelled_ = true; }

  /// See list_entries(). Of several lists in a row, only the last gives a result.
  void list(std::filesystem::path scenario_folder,
            std::vector<std::filesystem::path> replay_folders);
  const std::vector<Entry>& entries() const { return entries_; }

  /// Of several loads in a row, only the last gives a result.
  void load(Entry entry) { wanted_ = std::move(entry); }
  /// The entry `steps` away from the last one asked for, going round at the ends.
  void load_neighbour(int steps);
  /// Also drops what is being opened.
  void cancel_load();

  // Each of these throws an Error while the last such call is still at work.
  void save(ViewedMoment viewed, Home home);
  /// Gives the entries of one file, or only the drill of this id.
  void open(std::filesystem::path file, std::string drill_id = {});
  /// Writes a pack of the mistakes in the newest replays, and gives its entries.
  void open_mistakes(std::vector<std::filesystem::path> replay_folders, std::size_t replays,
                     Home home);

  Results poll();

 private:
  struct Folders {
    std::filesystem::path scenarios;
    std::vector<std::filesystem::path> replays;
  };

  void start_opening(std::function<Listing()> work);
  void poll_listing(Results& results);
  void poll_loading(Results& results);
  void poll_saving(Results& results);
  void poll_opening(Results& results);

  std::vector<Entry> entries_;
  rocket_league::DrillSources sources_;
  std::optional<Folders> to_list_;
  std::optional<Entry> current_;
  std::optional<Entry> wanted_;
  bool load_is_stale_ = false;
  bool opening_is_stale_ = false;
  std::atomic<bool> cancelled_ = false;  // the listing under way
  // Last, so that their threads end before what those use.
  std::future<Listing> listing_;
  std::future<Playback> loading_;
  std::future<SavedMoment> saving_;
  std::future<Listing> opening_;
};

}  // namespace runback::practice
