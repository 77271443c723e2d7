// What there is to practise, as it lies in files.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/engine/playback.hpp"
#include "rocket_league/scenario/drill_id.hpp"
#include "runback/replay.hpp"

namespace runback::practice {

/// One drill: a scenario file, a drill of a pack, or a marked moment of a replay.
struct Entry {
  std::string title;
  std::filesystem::path path;
  std::optional<rocket_league::Moment> moment{};  ///< in a replay
  std::optional<std::string> drill{};             ///< its id in a pack
  std::string group{};                            ///< the pack's title, or where else it is from
  MomentKind kind = MomentKind::mark;
  std::string note{};
  std::string map{};
  DrillId id{};  ///< for its progress; empty if only loading it can tell
  std::string date{};
  std::string drill_title{};  ///< of a scenario file, whose `title` is its name

  const std::string& own_title() const { return drill_title.empty() ? title : drill_title; }
  bool is_same_drill(const Entry& other) const {
    return path == other.path && moment == other.moment && drill == other.drill;
  }
};

struct Listing {
  std::vector<Entry> entries;
  Warnings problems;
};

/// Scenario files by name; then the marked moments that have no such file, the newest replay first;
/// then the drills of packs. Missing folders are empty.
Listing list_entries(const std::filesystem::path& scenario_folder,
                     const std::vector<std::filesystem::path>& replay_folders,
                     const std::atomic<bool>& cancelled);

/// Only the first of those.
std::vector<Entry> scenario_files_in(const std::filesystem::path& folder);

// These throw an Error that names the file.
/// One of ours, or a training pack of the game.
Pack read_any_pack(const std::filesystem::path& file);
std::vector<Entry> entries_in(const std::filesystem::path& file);
/// An entry with only a path stands for the file's first drill.
Playback playback_of(const Entry& entry, rocket_league::DrillSources& sources);

}  // namespace runback::practice
