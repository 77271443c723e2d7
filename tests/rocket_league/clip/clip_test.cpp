#include "rocket_league/clip/clip.hpp"

#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/players.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Countdown to frame 119, play to a goal on 720, celebration to 810, a time jump, countdown to
/// 930, and play to 1230. Orange touches the ball on 600; in play it is recorded on even frames.
class Clip : public testing::Test {
 protected:
  Clip() {
    kick_off();
    play(20);
    scene.score(scene.orange);
    scene.wait(3);
    scene.next_frame(7);
    kick_off();
    play(10 - test::Scene::frame_seconds);
  }

  void kick_off() {
    scene.set_state("Countdown");
    scene.wait(4, [&](float t) {
      if (t < 2.01F) scene.move(ball, {{0, 0, 95 - t}});
    });
    scene.set_state("Active");
  }

  void play(float seconds) {
    scene.wait(seconds, [&](float t) {
      scene.set_clock(300 - static_cast<int>(t));
      if (scene.frame() % 2 == 0 && t > 2) {
        scene.move(ball, {.location = {t, 3150, 93}, .velocity = {100, 0, 0}});
      }
      if (scene.frame() == 600) scene.hit(ball, 1);
      if (scene.frame() >= 500 && scene.frame() <= 560) {  // a long jump
        scene.move(scene.orange_car.actor, {{0, 3000, scene.frame() < 560 ? scene.frame() : 17}});
      }
    });
  }

  Match marked(std::initializer_list<int> frames) {
    for (const int frame : frames) scene.replay().add_tick_mark("User", frame);
    return scene.track();
  }

  Scenario cut(int frame, const ScenarioOptions& options = {}) const {
    return cut_scenario(scene.track(), "a.replay", {frame}, options);
  }

  std::pair<int, int> window(int frame, const ScenarioOptions& options = {}) const {
    const Scenario scenario = cut(frame, options);
    return {scenario.frames.front().frame, scenario.frames.back().frame};
  }

  test::Scene scene;
  wire::ActorId ball = scene.add_ball({{0, 0, 100}});
};

TEST_F(Clip, EachOfTheSevenPlacesOfAMarkHasItsMeaning) {
  const Match match = marked({-1, 60, 400, 410, 750, 810, 850, 1230});
  EXPECT_THAT(marked_moments(match),
              ElementsAre(Moment{400, {}, {400, 410}}, Moment{720, 1, {750, 810, 850}}));
  std::vector<MarkKind> kinds;
  for (const Mark& mark : resolve_marks(match)) kinds.push_back(mark.kind);
  using enum MarkKind;
  EXPECT_THAT(kinds, ElementsAre(keep, keep, moment, moment, goal, goal, goal, keep));
  EXPECT_EQ(moment_of_mark(match, 6).frame, 720);
  EXPECT_ERROR(moment_of_mark(match, 2), "only says to keep");
  EXPECT_ERROR(moment_of_mark(match, 9), "the replay has 8 marks");
}

TEST_F(Clip, AMarkOnTheLastFrameMeansARecentGoal) {
  scene.score(scene.blue);
  scene.wait(6);
  EXPECT_THAT(marked_moments(marked({1410})), ElementsAre(Moment{1230, 2, {1410}}));
}

TEST_F(Clip, AMarkInACountdownWithoutAGoalMeansTheEndOfPlay) {
  scene.next_frame();
  kick_off();
  EXPECT_THAT(marked_moments(marked({1260})), ElementsAre(Moment{1230, {}, {1260}}));
}

TEST_F(Clip, AGoalWithoutACelebrationEndsThePlayBeforeIt) {
  scene.next_frame();
  scene.score(scene.blue);
  kick_off();
  const Match match = marked({1260});
  ASSERT_THAT(marked_moments(match), ElementsAre(Moment{1230, 2, {1260}}));
  EXPECT_EQ(cut_scenario(match, "", moment_of_goal(match, 2), {}).frames.back().phase, Phase::play);
}

TEST_F(Clip, TheWindowHasItsLimits) {
  EXPECT_EQ(window(400, {.before = 5}), std::pair(250, 490));
  EXPECT_EQ(window(401, {.before = 5}), std::pair(252, 491)) << "251 has no ball record";
  EXPECT_EQ(window(500), std::pair(200, 720)) << "extends to the goal";
  EXPECT_EQ(window(500, {.after = 1}), std::pair(200, 530));
  EXPECT_EQ(window(700, {.after = 9}), std::pair(400, 720)) << "stops at the goal";
  EXPECT_EQ(window(800), std::pair(500, 810)) << "stops at the time jump";
  EXPECT_EQ(window(1000), std::pair(871, 1090)) << "starts on the kickoff ball's last record";
  EXPECT_EQ(window(1230), std::pair(931, 1230)) << "grows to start on the kickoff spot";
  EXPECT_EQ(window(1000, {.before = 2}), std::pair(940, 1090)) << "unless no run-up is left";
  EXPECT_EQ(window(1229, {.before = 1}), std::pair(1200, 1230));
}

TEST_F(Clip, AnyFrameCanBeCut) {
  const Match match = scene.track();
  for (int frame = 0; frame < match.timeline.size(); ++frame) {
    const Scenario scenario = cut_scenario(match, "", {frame}, {.before = 0, .after = 0});
    ASSERT_EQ(scenario.frames.size(), 1U);
    ASSERT_EQ(scenario.frames[0].frame, frame);
  }
  EXPECT_ERROR(cut(1231), "the replay has frames 0 to 1230");
  EXPECT_ERROR(cut(5, {.before = -1}), "must be 0 or more");
}

TEST_F(Clip, TakeoverIsOnTheFloorTwoSecondsBeforeTheLastTouch) {
  const Scenario scenario = cut(720, {.player = 1});
  EXPECT_EQ(scenario.frames.front().frame, 420);
  EXPECT_NEAR(scenario.takeover.time, (497 - 420) / 30.0, 1e-4) << "540 is in the air";
}

TEST_F(Clip, TakeoverCanBeChosen) {
  EXPECT_EQ(cut(720, {.takeover = 1.5}).takeover.time, 1.5);
  EXPECT_NEAR(cut(720, {.takeover = -3}).takeover.time, 7, 1e-4);
  EXPECT_ERROR(cut(720, {.takeover = 11}), "outside the scenario");
}

TEST_F(Clip, ThePlayerIsTheRecorderOrAnAnnouncedGuess) {
  EXPECT_EQ(cut(720).focus.player, 0);
  EXPECT_THAT(cut(720).warnings, ElementsAre());
  scene.add_player("Caster", 0, test::steam(7));
  scene.replay().set_property("PlayerName", scene.replay().text("Caster"));
  EXPECT_EQ(cut(720).focus.player, 1);
  EXPECT_THAT(cut(720).warnings, ElementsAre(HasSubstr("a guess: \"Orange\"")));
}

TEST_F(Clip, PlayersAreFoundByNameOrId) {
  scene.add_car(scene.add_player("0", 1, test::steam(3)), {});
  scene.add_car(scene.add_player("Blue", 1, test::steam(4)), {});
  const Match match = scene.track();
  EXPECT_EQ(find_player(match, "orange"), 1);
  EXPECT_EQ(find_player(match, "3"), 3);
  EXPECT_EQ(find_player(match, "id:0"), 0);
  EXPECT_ERROR(find_player(match, "0"), R"(could be id:0 "Blue", id:2 "0")");
  EXPECT_ERROR(find_player(match, "Blue"), "could be");
  EXPECT_ERROR(find_player(match, "Nobody"), "there is no player");
  EXPECT_ERROR(cut(400, {.player = 3}), "player 3 has no car");
}

TEST_F(Clip, TheClockFindsItsFirstFrameOfPlay) {
  const Match match = scene.track();
  EXPECT_EQ(moment_at(match, {300}).frame, 120);
  EXPECT_NEAR(moment_at(match, {290}).frame, 420, 1);
  EXPECT_ERROR(moment_at(match, {290, true}), "never shows +4:50");
  EXPECT_EQ(ClockTime::parse("+10:07").value_or(ClockTime()).seconds, 607);
  for (const char* text : {"", "4", "4:7", "4:60", "-1:00", "a:00", ":30"})
    EXPECT_FALSE(ClockTime::parse(text)) << text;
}

TEST_F(Clip, PadsSayWhenTheyReturn) {
  scene.take_pad(1, scene.blue_car);
  scene.wait(1);
  const Scenario scenario = cut(scene.frame(), {.before = 0});
  ASSERT_EQ(scenario.pads.size(), 34U);
  EXPECT_EQ(scenario.pads[7].location, Vec3(0, -2816, 70));
  EXPECT_NEAR(scenario.pads[7].available_in, 3, 1e-3);
  EXPECT_EQ(scenario.pads[8].available_in, 0);
}

TEST(Rules, ThatFreeplayLacksGiveAWarning) {
  test::Scene scene(wire::season_24, "Archetypes.GameEvent.GameEvent_Items");
  EXPECT_THAT(cut_scenario(scene.track(), "", {0}, {}).warnings,
              ElementsAre(HasSubstr("the mode rumble")));
}

}  // namespace
}  // namespace runback::rocket_league
