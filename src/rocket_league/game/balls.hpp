// The kinds of ball.
#pragma once

#include <string_view>

namespace runback::rocket_league {

struct BallType {
  std::string_view name;
  float radius;  ///< before the mutator that scales it
  /// Of a ball that is not round: a puck's thickness, or a cube's edge.
  float height = 0;
};

inline constexpr BallType standard_ball{"standard", 92.75F};

/// With or without "Archetypes.Ball.", in any case. A ball that we do not know is the standard one.
const BallType& ball_of_archetype(std::string_view archetype);

}  // namespace runback::rocket_league
