// Each team's chance of scoring within 5 s, from one state. docs/play.md says how good it is.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {

struct FieldState {
  struct Car : Movement {
    static constexpr float usual_boost = 33;  ///< for a replay that does not record it

    int team = 0;
    float boost = usual_boost;
  };

  Movement ball;
  std::vector<Car> cars{};
};

struct Danger {
  std::array<float, 2> chances{};  ///< by team

  float of(int team) const { return chances[static_cast<std::size_t>(team)]; }
  float advantage_of(int team) const { return of(team) - of(1 - team); }
};

Danger danger_in(const FieldState& state);

/// The model has seen only Soccar with one usual ball, in an arena with the usual goals.
bool knows_danger(std::string_view mode, const Arena* arena, const auto& mutators) {
  const auto changes_only_boost = [](std::string_view mutator) {
    return mutator.find("boost") != std::string_view::npos;
  };
  return mode == "soccar" && arena != nullptr && arena->goal &&
         arena->half_length == standard_arena().half_length &&
         std::ranges::all_of(mutators, changes_only_boost);
}

}  // namespace runback::rocket_league
