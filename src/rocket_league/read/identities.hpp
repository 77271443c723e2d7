#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rocket_league/match/match.hpp"
#include "rocket_league/read/journal.hpp"

namespace runback::rocket_league {

/// Where the journal's participants and bodies ended up in the match.
struct Identities {
  static constexpr Journal::Index none = Journal::none;

  std::vector<std::optional<PlayerId>> player_of_participant;  ///< empty for a spectator
  std::vector<std::optional<PlayerId>> player_of_body;         ///< empty for a ball or an empty car
  /// An index into Match::ball_tracks or Match::car_tracks, or none for a body without frames.
  std::vector<Journal::Index> track_of_body;

  std::optional<PlayerId> driver(Journal::Index body) const {
    return body == none ? std::nullopt : player_of_body[body];
  }
  Journal::Index track(Journal::Index body) const {
    return body == none ? none : track_of_body[body];
  }
};

/// Fills the match's players and tracks.
Identities assign_identities(const Journal& journal, Match& match);

}  // namespace runback::rocket_league
