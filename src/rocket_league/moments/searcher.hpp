// The one search: which replays there are, whose each is, and what its moments are.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/json_writer.hpp"
#include "inputs/file_finder.hpp"
#include "rocket_league/read/usual_player.hpp"
#include "rocket_league/wire/container.hpp"
#include "runback/find.hpp"

namespace runback::rocket_league {

/// Throws an Error unless the text is a day such as "2026-04-28". Also takes "2026/4/28".
std::string parse_day(std::string_view text);

void write_found(JsonWriter& json, const Found& found);
/// The members `moments` and `warnings`.
void write_findings(JsonWriter& json, const Findings& findings);

/// What a search has of one replay. Its warnings begin with the match's own, which are of damage.
struct Searched : Findings {
  Match match;                       ///< only the label and the warnings, if no more was needed
  std::optional<PlayerId> player{};  ///< empty if they are not in this match, or it is not wanted
};

/// Safe to share between threads.
class Searcher {
 public:
  /// Reads only the files' headers, unless it has to count the last ones of a playlist.
  Searcher(const std::vector<std::filesystem::path>& paths, Search search);
  /// For a caller that lists the files itself. It has no files().
  Searcher(std::shared_ptr<const UsualPlayer> usual_player, bool has_several_files, Search search);

  /// The newest first. Those that cannot be read come last, so that their errors are seen.
  const std::vector<std::filesystem::path>& files() const { return files_; }

  /// A failure is the result's `error`. `checksums` is for a replay that need not be decoded.
  Searched search(const inputs::Input& input, wire::Verify checksums = wire::Verify::header) const;
  /// As search(), but it leaves the moments to `find`, which is called if there is a player.
  Searched search_with(const inputs::Input& input, wire::Verify checksums,
                       const std::function<void(Searched&)>& find) const;
  /// For a match that is decoded already. Its own warnings are not repeated.
  Findings search_match(const Match& match) const;
  /// About the search as a whole, once its files have been searched.
  Warnings warnings() const;

 private:
  std::optional<PlayerId> player_in(const Match& match, Warnings& warnings) const;
  /// Empty if the match is not wanted.
  std::optional<PlayerId> player_to_search(const Match& match, Warnings& warnings) const;
  bool is_in_playlist(const Match& match) const;
  bool may_be_in_playlist(const std::filesystem::path& file) const;

  Search search_;
  std::vector<int> playlists_;
  std::shared_ptr<const UsualPlayer> usual_player_;
  std::vector<std::filesystem::path> files_;
  bool has_several_files_ = false;
  mutable std::atomic<bool> has_decoded_ = false;
  mutable std::atomic<bool> has_met_player_ = false;
};

/// The warning for a player who is in none of the replays.
std::string plays_in_none(std::string_view player);

/// Whether a mark may mean a moment, so that the replay is worth decoding.
bool has_usable_mark(const MarkedReplay& replay);

}  // namespace runback::rocket_league
