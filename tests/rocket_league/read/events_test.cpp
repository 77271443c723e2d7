#include "rocket_league/synth/demo_match.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using test::events_of;
using test::Scene;
using test::standing_at;
using testing::ElementsAre;

void list_goal(Scene& scene, int frame, std::string_view scorer, int team) {
  wire::ReplayBuilder& replay = scene.replay();
  replay.set_property("Goals",
                      wire::ArrayProperty{{{{replay.text("frame"), frame},
                                            {replay.text("PlayerName"), replay.text(scorer)},
                                            {replay.text("PlayerTeam"), team}}}});
}

TEST(Timeline, HasClockPhaseAndScore) {
  Scene scene;
  scene.set_state("Countdown");
  scene.next_frame();
  scene.set_state("Active");
  scene.set_clock(7, true);
  scene.next_frame();
  scene.score(scene.orange);
  EXPECT_THAT(scene.track().timeline.boards,
              ElementsAre(Scoreboard{300, {0, 0}, Phase::countdown},
                          Scoreboard{7, {0, 0}, Phase::play, true},
                          Scoreboard{7, {0, 1}, Phase::celebration, true}));
}

TEST(Timeline, NumberedStatesAreToldByTheRunningClock) {
  for (const int play : {5, 7}) {
    rocket_league::MatchBuilder builder({867, 9, 0});
    for (const int state : {play + 1, play, play, play - 1}) {
      builder.next_frame();
      builder.replay().set({}, "TAGame.GameEvent_TA:ReplicatedStateIndex",
                           static_cast<wire::Byte>(state));
      if (builder.frame() == 3) builder.set_clock(299);
    }
    const Timeline timeline = read_match(builder.finish()).timeline;
    EXPECT_EQ(timeline.board(1).phase, Phase::countdown);
    EXPECT_EQ(timeline.board(2).phase, Phase::play);
    EXPECT_EQ(timeline.board(4).phase, Phase::celebration);
  }
}

TEST(Goals, GoToTheNamesakeWhoScored) {
  Scene scene;
  const auto namesake = scene.add_player("Blue", 0, test::steam(3));
  scene.add_car(namesake, standing_at(0, 0));
  scene.wait(1);
  scene.score(namesake);
  EXPECT_THAT(scene.track().goals, ElementsAre(Goal{30, 0, 1, "Blue"}));
}

TEST(Goals, AnOwnGoalCountsForTheOtherTeam) {
  Scene scene;
  scene.wait(1);
  scene.replay().set(scene.team(1), "Engine.TeamInfo:Score", 1);
  scene.set_state("PostGoalScored");
  list_goal(scene, 30, "Blue", 0);
  EXPECT_THAT(scene.track().goals, ElementsAre(Goal{30, 1}));
  scene.replay().set_property("Goals", wire::ArrayProperty());
  EXPECT_THAT(scene.track().goals, ElementsAre(Goal{30, 1}));
}

TEST(Goals, OnePastTheEndNeedsTheFinalScore) {
  Scene scene;
  scene.wait(1);
  list_goal(scene, 31, "Blue", 0);
  EXPECT_THAT(scene.track().goals, ElementsAre());
  scene.replay().set_property("Team0Score", 1);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{31, 0, 0, "Blue"}));
  EXPECT_THAT(match.events, ElementsAre(Event{30, EventType::goal, 0, 0}));
}

TEST(Events, ASaveTakesItsTimeFromTheMarker) {
  Scene scene;
  scene.credit(scene.orange, "MatchShots");  // from before the recording
  scene.wait(3);
  scene.credit(scene.orange, "MatchSaves");
  scene.replay().add_tick_mark("Team1Save", 80 - 45);
  scene.wait(1);
  EXPECT_THAT(scene.track().events, ElementsAre(Event{80, EventType::save, 1, 1}));
}

TEST(Events, ACarThatDemolishesItselfHasNoAttacker) {
  Scene scene;
  scene.next_frame();
  scene.demolish(scene.blue_car, scene.blue_car);
  EXPECT_THAT(scene.track().events,
              ElementsAre(Event{.frame = 1, .type = EventType::demolition, .victim = 0}));
}

TEST(Pads, ElsewhereArePlacedByTheirTakersAndSizedByTheirReturn) {
  Scene scene(wire::season_24, "Archetypes.GameEvent.GameEvent_Basketball");
  scene.replay().set_property("MapName", wire::NameProperty{scene.replay().text("HoopsStadium_P")});
  scene.next_frame();
  scene.take_pad(1, scene.blue_car);
  scene.take_pad(2, scene.orange_car);
  scene.wait(4);
  scene.return_pad(1);
  scene.wait(6);
  scene.return_pad(2);

  const Match match = scene.track();
  EXPECT_EQ(match.mode->name, "hoops");
  ASSERT_EQ(match.pads.size(), 2U);
  EXPECT_EQ(match.pads[0].location, Vec3(0, -3000, 17));
  EXPECT_TRUE(match.pads[0].estimated);
  EXPECT_EQ(match.pads[0].big, false);
  EXPECT_EQ(match.pads[1].big, true);
}

TEST(Pads, OfTheStandardArenaGetTheirExactPlaces) {
  Scene scene;
  scene.move(scene.blue_car.actor, standing_at(-3000, 4000));
  scene.next_frame();
  scene.take_pad(1, scene.blue_car);
  const Match match = scene.track();
  ASSERT_EQ(match.pads.size(), 34U);
  const Pad& pad = match.pads.at(static_cast<std::size_t>(match.events.at(0).pad.value_or(-1)));
  EXPECT_EQ(pad.location, Vec3(-3072, 4096, 70));
  EXPECT_EQ(pad.big, true);
  EXPECT_FALSE(pad.estimated);
}

TEST(Touches, AreThoseOfTheDemosScriptAndNoBounces) {
  const auto touch = [](int frame, PlayerId player, int team) {
    return Event{frame, EventType::touch, player, team, {}, {}, true};
  };
  EXPECT_THAT(events_of(read_match(rocket_league::demo_match()), EventType::touch),
              ElementsAre(touch(186, 0, 0), touch(306, 3, 1), touch(420, 1, 0), touch(537, 0, 0)));
}

}  // namespace
}  // namespace runback::rocket_league
