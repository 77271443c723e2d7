// What a play looked like when it began, for telling how alike two plays are.
#pragma once

#include <array>

#include "rocket_league/play/play_view.hpp"

namespace runback::rocket_league {

/// Places and velocities of the ball, the player and the opponent nearest to the ball, weighted,
/// and turned so that the player's team attacks towards +y.
struct Situation {
  std::array<std::array<float, 3>, 5> parts{};
};

Situation situation_of(const PlayView& view, const Found& found);

struct Likeness {
  float distance = 0;        ///< in about unreal units
  bool is_mirrored = false;  ///< they are nearer with left and right exchanged
};

Likeness likeness_of(const Situation& first, const Situation& second);

}  // namespace runback::rocket_league
