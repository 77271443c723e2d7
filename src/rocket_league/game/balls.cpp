#include "rocket_league/game/balls.hpp"

#include <array>

#include "core/text.hpp"
#include "rocket_league/game/ball_looks.hpp"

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

// The others have the standard size. The beach ball is a standard one that its mode scales up.
constexpr auto ball_archetypes = std::to_array<BallArchetype>({
    {"Ball_Basket", &basketball},
    {"Ball_Breakout", &dropshot_ball},
    {"Ball_Score", &dropshot_ball},
    {"Ball_Strike", &strike_ball},
    {"Ball_Puck", &puck},
    {"CubeBall", &cube},
});

struct LookAlike {
  std::string_view start;
  std::string_view usual;
};

constexpr auto look_alikes = std::to_array<LookAlike>({
    {"Ball_Anniversary", "Ball_Default"},
    {"Ball_WorldCup", "Ball_Default"},
    {"Ball_LuminousAirplane", "Ball_Basketball"},
    {"Ball_PizzaPuck", "Ball_Puck"},
});

bool is_named(std::string_view archetype, std::string_view start) {
  return equal_ignoring_ascii_case(archetype.substr(archetype.rfind('.') + 1, start.size()), start);
}

}  // namespace

std::string_view plays_like(std::string_view archetype) {
  for (const auto& [start, usual] : look_alikes) {
    if (is_named(archetype, start)) return usual;
  }
  return archetype;
}

const BallType& ball_of_archetype(std::string_view archetype) {
  const std::string_view usual = plays_like(archetype);
  for (const auto& [start, type] : ball_archetypes) {
    if (is_named(usual, start)) return *type;
  }
  return standard_ball;
}

}  // namespace runback::rocket_league
