#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "rocket_league/match/journal.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Where the journal's seats and bodies ended up in the match.
struct Cast {
  static constexpr Journal::Index none = Journal::none;

  std::vector<std::optional<PlayerId>> player_of_seat;  ///< empty for a spectator
  std::vector<std::optional<PlayerId>> player_of_body;  ///< empty for a ball or an empty car
  /// An index into Match::ball_lives or Match::car_lives, or none for a body without frames.
  std::vector<Journal::Index> life_of_body;

  std::optional<PlayerId> driver(Journal::Index body) const {
    return body == none ? std::nullopt : player_of_body[body];
  }
  Journal::Index life(Journal::Index body) const {
    return body == none ? none : life_of_body[body];
  }
};

/// Fills the match's players and lives.
Cast assign_cast(const Journal& journal, Match& match);

}  // namespace runback::rocket_league
