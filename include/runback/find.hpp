// Searching many Rocket League replays for one player's moments.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "runback/replay.hpp"

namespace runback::rocket_league {

struct Search {
  std::vector<MomentKind> kinds{};  ///< all of them if it is empty
  /// A name, an account or an id. Without it, whoever recorded each replay.
  std::optional<std::string> player{};
  std::optional<std::string> since{};  ///< a day such as "2026-04-28"
  std::optional<std::size_t> last{};   ///< only this many of the newest replays
  /// Words of a playlist's name, such as "ranked doubles", "ranked" or "2v2".
  std::optional<std::string> playlist{};

  bool operator==(const Search&) const = default;
};

struct Findings {
  std::filesystem::path file;
  ReplayLabel label{};
  std::vector<Found> moments{};  ///< in the order of the match
  Warnings warnings{};
  std::optional<std::string> error{};  ///< why the file could not be searched
};

/// Searches files, and folders recursively, on all cores. `take` is called for one file at a time,
/// the newest first. Returns the warnings that are about the whole search, and throws an Error only
/// for a bad search.
Warnings find(const std::vector<std::filesystem::path>& paths, const Search& search,
              const std::function<void(const Findings&)>& take);

}  // namespace runback::rocket_league
