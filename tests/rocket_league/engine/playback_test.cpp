#include "rocket_league/engine/playback.hpp"

#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::practice {
namespace {

using test::add_event;
using test::drill;
using test::near;

TEST(Playback, IsExactOnFramesAndSmoothBetween) {
  const Scenario scenario = drill();
  const Playback playback(scenario);
  EXPECT_EQ(playback.last_tick(), 480);
  EXPECT_EQ(playback.ball(40), RigidBody(scenario.frames[10].balls[0]));
  for (Tick tick = 0; tick <= 480; ++tick) {
    const float y = 1'000 * seconds_in(tick);
    EXPECT_TRUE(near(playback.ball(tick)->location, {0, y, 93}, 0.01F));
    EXPECT_TRUE(near(playback.car(2, tick)->body.location, {2'500, y, 17}, 0.01F));
  }
}

TEST(Playback, ACarriedBallIsTouchedOnEveryTick) {
  Scenario scenario = drill();
  scenario.frames[10].balls[0].carrier = 0;
  const Playback playback(scenario);
  EXPECT_EQ(playback.next_touch(0, 0), 40);
  EXPECT_EQ(playback.next_touch(0, 41), 41);
}

TEST(Playback, GivesCrowdedFramesATickEach) {
  Scenario scenario = drill();
  scenario.frames[11].time = scenario.frames[12].time = scenario.frames[10].time;
  const Playback playback(scenario);
  EXPECT_EQ(playback.ball(42), RigidBody(scenario.frames[12].balls[0]));
  EXPECT_EQ(playback.tick_of_frame(13), 52);
}

TEST(Playback, NeverBlendsAcrossABounceOrTheLightestTouch) {
  Scenario scenario = drill();
  scenario.frames[10].balls[0].velocity = {0, -600, 0};
  scenario.frames[90].balls[0].velocity = {30, 1'000, 0};
  const Playback playback(scenario);
  for (Tick tick = 1; tick < 4; ++tick) {
    EXPECT_THAT(playback.ball(36 + tick)->velocity.y, testing::AnyOf(1'000, -600));
    EXPECT_THAT(playback.ball(356 + tick)->velocity.x, testing::AnyOf(0, 30));
  }
}

TEST(Playback, NeverBlendsAcrossARespawnOrAGoal) {
  Scenario scenario = drill();
  scenario.frames[10].cars[1].location.x += 100;
  add_event(scenario, {.frame = 10, .type = EventType::demolition, .victim = 2});
  scenario.frames[100].balls[0].velocity = {0, 950, 0};
  scenario.frames[101].cars[0].velocity = {0, -2'000, 500};
  add_event(scenario, {100, EventType::goal});
  const Playback playback(scenario);
  EXPECT_EQ(playback.car(1, 39)->body.location.x, 1'500);
  EXPECT_EQ(playback.ball(399)->velocity.y, 1'000);
  EXPECT_EQ(playback.car(0, 403)->body.velocity, Vec3(0, 1'000, 0));
}

TEST(Playback, PlaysAScenarioWhoseFirstFramesWereCutOff) {
  Scenario scenario = drill();
  add_event(scenario, {3, EventType::goal});
  scenario.frames.erase(scenario.frames.begin(), scenario.frames.begin() + 15);
  const Playback playback(scenario);
  EXPECT_EQ(playback.ball(playback.tick_of(1))->location.y, 1'000);
  EXPECT_EQ(playback.goal(), std::nullopt);
  EXPECT_EQ(playback.pad_absences().at(0).end, 180);
}

TEST(Playback, RefusesWhatTheGameCannotPlay) {
  Scenario wild = drill();
  wild.frames[7].cars[1].velocity.z = 1e30F;
  EXPECT_ERROR(Playback(wild), "frame 7 has a location, velocity or spin");
  Scenario endless = drill();
  endless.frames.back().time = 1e8;
  EXPECT_ERROR(Playback(endless), "it lasts 100000000 s");
  Scenario empty = drill();
  for (auto& frame : empty.frames) frame.cars.clear();
  EXPECT_ERROR(Playback(empty), "no car to drive");
  Scenario crowded = drill();
  for (PlayerId id = 10; id < 24; ++id) {
    crowded.players.push_back({id});
    crowded.frames[0].cars.push_back({{}, id});
  }
  EXPECT_ERROR(Playback(crowded), "it has 17 cars");
}

}  // namespace
}  // namespace runback::practice
