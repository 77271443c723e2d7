// Finding the moments that a player marked, without decoding the match.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runback/error.hpp"

namespace runback::rocket_league {

enum class MarkKind : std::uint8_t {
  moment,  ///< the play that led up to the mark
  goal,    ///< the goal just before it
  keep,    ///< only "keep this replay"; there is nothing to practise
};

std::string_view name_of(MarkKind kind);

/// One or more presses of the game's save-replay button on the same frame.
struct Mark {
  int frame = 0;  ///< as the file has it: -1 is before the recording began
  int count = 1;
  MarkKind kind = MarkKind::moment;
  /// Seconds since the recording began, which is not the game's clock. Empty for frame -1.
  std::optional<float> time;
  /// The game's clock at the moment that the mark means. Only the frames can tell it.
  std::optional<int> clock{};
  bool overtime = false;

  bool operator==(const Mark&) const = default;
};

/// What a replay's header says about it.
struct ReplayLabel {
  std::string id;
  std::string name;  ///< empty unless the player named the replay
  std::string date;  ///< "2026-04-28T09:30:20" in the recorder's time zone, or empty
  std::string map;

  bool operator==(const ReplayLabel&) const = default;
};

/// How it is known whose a replay is. One that was saved from Match History does not say.
enum class RecorderBasis : std::uint8_t {
  replay,
  folder,  ///< the commonest account of the replays beside it plays in it
  guess,   ///< also where nobody could be guessed
};

struct MarkedReplay {
  ReplayLabel label;
  std::vector<Mark> marks;  ///< by frame; kinds and times are estimated from the header
  Warnings warnings;
};

/// Reads a few kilobytes of the file. Throws an Error that names it.
MarkedReplay read_marks(const std::filesystem::path& path);

}  // namespace runback::rocket_league
