#include "rocket_league/game/balls.hpp"

#include <array>

#include "core/text.hpp"

namespace runback::rocket_league {
namespace {

// A round ball rolls 0.4 uu higher than its radius. These are measured that way in real replays.
constexpr BallType basketball{"basketball", 98};
constexpr BallType dropshot_ball{"dropshot", 101.9F};
constexpr BallType strike_ball{"strike", 94.5F};

constexpr BallType puck{"puck", 114.25F, 62.5F};  // to its rim
constexpr BallType cube{"cube", 98, 158};         // as a sphere of its volume

struct BallArchetype {
  std::string_view start;
  const BallType* type;
};

// Most others only look different. The beach ball is a standard one that its mode scales up.
constexpr auto ball_archetypes = std::to_array<BallArchetype>({
    {"Ball_Basket", &basketball},
    {"Ball_LuminousAirplane", &basketball},
    {"Ball_Breakout", &dropshot_ball},
    {"Ball_Score", &dropshot_ball},
    {"Ball_Strike", &strike_ball},
    {"Ball_Puck", &puck},
    {"Ball_PizzaPuck", &puck},
    {"CubeBall", &cube},
});

}  // namespace

const BallType& ball_of_archetype(std::string_view archetype) {
  const std::string_view name = archetype.substr(archetype.rfind('.') + 1);
  for (const auto& [start, type] : ball_archetypes) {
    if (equal_ignoring_ascii_case(name.substr(0, start.size()), start)) return *type;
  }
  return standard_ball;
}

}  // namespace runback::rocket_league
