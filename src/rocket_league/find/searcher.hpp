#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/match/match.hpp"
#include "runback/find.hpp"

namespace runback::rocket_league {

/// Throws an Error unless the text is a day such as "2026-04-28". Also takes "2026/4/28".
std::string parse_day(std::string_view text);

/// The members `moments` and `warnings`.
void write_findings(JsonWriter& json, const std::vector<Found>& moments, const Warnings& warnings);

/// One search. It reads only the files' headers, and its caller decodes them, on any threads.
class Searcher {
 public:
  Searcher(const std::vector<std::filesystem::path>& paths, Search search);

  /// The newest first. Those that cannot be read come last, so that their errors are seen.
  const std::vector<std::filesystem::path>& files() const { return files_; }
  /// Whether a replay without marks has nothing to give.
  bool wants_only_marks() const;

  /// Empty if the player is not in this match.
  std::optional<PlayerId> player_in(const Match& match, Warnings& warnings) const;
  std::vector<Found> moments_in(const Match& match, std::optional<PlayerId> player) const;

 private:
  const std::optional<std::string>& usual_recorder() const;

  Search search_;
  std::vector<std::filesystem::path> files_;
  std::vector<std::filesystem::path> likely_own_;  // a few files that may name their recorder
  mutable std::once_flag has_looked_;
  mutable std::optional<std::string> usual_recorder_;  // an account
};

}  // namespace runback::rocket_league
