// Who had a moment of which kind, and when. docs/play.md defines the kinds.
#pragma once

#include <optional>
#include <vector>

#include "rocket_league/play/play_view.hpp"

namespace runback::rocket_league {

/// A moment before anything is said about it.
struct Incident {
  int frame = 0;
  MomentKind kind = MomentKind::mark;
  PlayerId player = 0;
};

/// Whose incidents are wanted. One player's cost less to find than everyone's.
struct WantedPlayers {
  std::optional<PlayerId> player{};  ///< empty for everyone

  bool includes(PlayerId other) const { return player.value_or(other) == other; }
};

/// By frame, of all kinds but marks, goals and kickoffs. Some may have done no harm.
std::vector<Incident> incidents_in(const PlayView& view, const std::vector<Shot>& shots,
                                   WantedPlayers wanted);

}  // namespace runback::rocket_league
