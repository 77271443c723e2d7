#include <algorithm>

#include <gtest/gtest.h>

#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/game/modes.hpp"

namespace runback::rocket_league {
namespace {

TEST(Modes, AnUnknownNameIsOther) {
  EXPECT_EQ(mode_named("snow-day").freeplay_game, "Hockey");
  EXPECT_EQ(mode_named("curling").name, "other");
  EXPECT_FALSE(mode_named("curling").in_freeplay);
}

TEST(Modes, EveryClueNamesAModeAndEveryModeHasAClue) {
  for (const ModeClue& clue : mode_clues()) EXPECT_EQ(mode_named(clue.mode).name, clue.mode);
  for (const Mode& mode : all_modes()) {
    EXPECT_EQ(std::ranges::count(mode_clues(), mode.name, &ModeClue::mode) == 0,
              mode.name == "other")
        << mode.name;
  }
}

TEST(Balls, AreKnownByTheStartOfTheirArchetype) {
  EXPECT_EQ(ball_of_archetype("Archetypes.Ball.Ball_BasketBall_Mutator").name, "basketball");
  EXPECT_EQ(ball_of_archetype("Archetypes.Ball.ball_luminousairplane").name, "basketball");
  EXPECT_EQ(ball_of_archetype(mode_named("snow-day").ball).name, "puck");
  for (const char* other :
       {"Archetypes.Ball.Ball_Default", "Archetypes.Ball.Ball_New", "Ball_", ".", ""}) {
    EXPECT_EQ(&ball_of_archetype(other), &standard_ball) << other;
  }
}

TEST(Hitboxes, AreKnownByTheProductIdOfTheBody) {
  EXPECT_EQ(hitbox_of(23), &octane_hitbox);
  EXPECT_EQ(hitbox_of(4284), &octane_hitbox) << "the Fennec";
  EXPECT_EQ(hitbox_of(403), &dominus_hitbox);
  EXPECT_EQ(hitbox_of(803), &plank_hitbox) << "the Batmobile of 2016";
  EXPECT_EQ(hitbox_of(22), &breakout_hitbox);
  EXPECT_EQ(hitbox_of(28), &hybrid_hitbox) << "the X-Devil";
  EXPECT_EQ(hitbox_of(30), &merc_hitbox);
  EXPECT_EQ(hitbox_of(0), nullptr);
}

}  // namespace
}  // namespace runback::rocket_league
