// All that the app's lists need of one file, so that it is decoded only once.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/review/match_notes.hpp"

namespace runback::app {

struct MatchRecord {
  std::string stamp;  ///< of the file
  /// If the replay does not say whose it is, what the folder said about that.
  std::optional<std::string> folders_verdict;
  std::string row;  ///< for the list of matches, as JSON
  bool is_match = false;
  rocket_league::MatchNotes notes;
};

/// Also for a UoService recording. A failure is in the record.
MatchRecord record_of(const std::filesystem::path& file, const rocket_league::Searcher& searcher);

/// For this very build, and without the file's path.
Buffer to_bytes(const MatchRecord& record);
MatchRecord parse_record(Bytes bytes);

}  // namespace runback::app
