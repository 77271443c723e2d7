// How often a player showed each habit in one match, and how often the others in it did.
#pragma once

#include <array>

#include "rocket_league/moments/appraiser.hpp"
#include "rocket_league/review/habits.hpp"

namespace runback::rocket_league {

inline constexpr float five_minutes = 300;

/// Such as 3 kickoffs lost out of 8, or 2 whiffs in 1.1 times five minutes.
struct Figure {
  float amount = 0;
  float out_of = 0;
};

struct LobbyFigures {
  Figure own;
  Figure others;  ///< their mean, so that a large lobby counts for no more than a small one
  int other_players = 0;
};

struct MatchFigures {
  std::array<LobbyFigures, habits.size()> by_habit{};
  float seconds = 0;  ///< that the player drove for
};

/// The appraiser sees the whole match.
MatchFigures figures_of(const Appraiser& appraiser, PlayerId player);

}  // namespace runback::rocket_league
