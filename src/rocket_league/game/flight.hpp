#pragma once

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {

/// Whether a ball that only falls and bounces on the floor enters the goal that this team attacks,
/// within this time. Never in an arena without such goals.
bool heads_into_goal(Movement ball, int team, const Arena* arena, float seconds);

/// Who gets the point if the ball is here: it must be wholly past a goal's line.
std::optional<int> team_scoring_with(Vec3 ball, const Arena& arena);

/// One step of a ball without spin, which bounces off the arena's planes and ignores its curves.
void advance_roughly(Movement& ball, const Arena& arena, float seconds);

}  // namespace runback::rocket_league
