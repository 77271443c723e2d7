// An attempt from start to end, and what happens around it.

#include "plugin/fixture.hpp"

namespace runback::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

TEST_F(Plugin, SpawnsBotsAndHoldsTheSceneAtTheTakeover) {
  load();
  game.play(50);
  EXPECT_EQ(ball().location, Vec3(0, 1'000, 93));
  EXPECT_EQ(ball().velocity, Vec3(0));
  EXPECT_EQ(game.player().location, Vec3(500, 1'000, 17));
  EXPECT_EQ(game.player().rotator, (Rotator{0, 16'384, 0}));
  EXPECT_FLOAT_EQ(game.player().boost.amount, 0.65F);
  EXPECT_EQ(game.player().boost.unlimited, 0);
  EXPECT_EQ(game.variables["sv_soccar_enablegoal"], "0");

  const Car& mate = *game.car_of("runback 1");
  const Car& rival = *game.car_of("runback 2");
  EXPECT_EQ(std::tuple(mate.location.x, mate.driver->body, mate.driver->team),
            std::tuple(1'500, 403, 0));
  EXPECT_EQ(std::tuple(rival.location.x, rival.driver->body, rival.driver->team),
            std::tuple(2'500, 22, 1));
  EXPECT_EQ(std::pair(mate.paint, rival.paint), std::pair(0, 1));
  EXPECT_EQ(mate.controls, Controls{});
}

TEST_F(Plugin, DrivesThePlayersCarThroughTheLeadIn) {
  load();
  game.play(1, forward);
  EXPECT_EQ(game.screen.front(), "2");
  EXPECT_EQ(game.player().location, Vec3(500, 0, 17));
  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  game.play(60, {.steer = -1});
  EXPECT_EQ(game.screen.front(), "1");
  EXPECT_EQ(game.player().location, Vec3(500, 500, 17));
  EXPECT_EQ(game.player().controls.steer, 0.25F);
  EXPECT_EQ(ball().location, Vec3(0, 500, 93));
  EXPECT_THAT(game.screen, Contains("0 attempts, 0 goals"));

  game.play(60, {.steer = -1});
  EXPECT_EQ(game.screen.front(), "Go");
  EXPECT_EQ(game.player().location, Vec3(500, 1'000, 17));
  EXPECT_EQ(game.player().controls.steer, -1);
  EXPECT_FLOAT_EQ(game.player().boost.amount, 0.65F);

  // The touch in the lead-in was not the player's.
  ball().location.y = 5'300;
  game.play(1);
  EXPECT_EQ(game.screen.front(), "Not your goal");
}

TEST_F(Plugin, HandsOverTheCarAndDrivesTheRestUntilATouch) {
  start_attempt();
  EXPECT_EQ(game.player().velocity, Vec3(0, 1'000, 0));
  const int placements = game.player().placements;
  game.play(60, {.steer = -1});
  EXPECT_EQ(game.player().placements, placements);
  EXPECT_EQ(game.player().controls.steer, -1);
  EXPECT_EQ(ball().location, Vec3(0, 1'500, 93));
  EXPECT_EQ(game.car_of("runback 1")->controls, (Controls{.throttle = 1, .steer = 0.25F}));

  game.fire("TAGame.Car_TA.OnHitBall", game.car_of("runback 1"));
  game.play(1);
  ball().velocity = {1'200, 0, 0};
  game.play(1);
  EXPECT_EQ(ball().location.x, 0);

  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  ball().velocity = {1'200, 0, 0};
  game.play(10);
  EXPECT_NEAR(ball().location.x, 100, 0.01);
}

TEST_F(Plugin, CountsAGoalAndRetries) {
  start_attempt();
  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  ball().location.y = 5'300;
  game.play(20, forward);
  EXPECT_EQ(game.screen.front(), "Scored!");
  game.play(200, forward);
  EXPECT_THAT(game.screen,
              ElementsAre("Let go of the controls", "As Blue One (blue)", "1.0 of 4.0 s",
                          "1 attempt, 1 goal",
                          testing::StartsWith("Grade A. You hit the ball at 36 km/h")));
  EXPECT_EQ(ball().location.y, 1'000);
  EXPECT_EQ(game.player().controls, Controls{});
}

TEST_F(Plugin, RestsThroughACelebrationWhereGoalsStayOn) {
  game.variables.erase("sv_soccar_enablegoal");
  start_attempt();
  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  ball().location.y = 5'300;
  game.fire("TAGame.Ball_TA.OnHitGoal", &ball());
  ball().alive = false;
  const int placements = game.car_of("runback 1")->placements;
  game.play(300);
  EXPECT_EQ(game.car_of("runback 1")->placements, placements);

  game.balls.emplace_back();
  game.fire("GameEvent_Soccar_TA.Countdown.EndState");
  game.play(130);
  EXPECT_THAT(game.screen, Contains("1 attempt, 1 goal"));
  EXPECT_EQ(ball().location.y, 1'000);
}

TEST_F(Plugin, TheResetButtonRetriesWithTheNewCar) {
  start_attempt();
  game.play(100, forward);
  game.press_reset();
  game.play(2);
  EXPECT_TRUE(is_ready());
  EXPECT_EQ(game.player().location.y, 1'000);
  EXPECT_FLOAT_EQ(game.player().boost.amount, 0.65F);
  EXPECT_EQ(game.player().boost.unlimited, 0);
}

TEST_F(Plugin, WatchesAndTakesOverAnotherCarWithTheSameBots) {
  load();
  game.command({"runback_watch"});
  game.command({"runback_car", "3"});
  game.play(239, forward);
  EXPECT_EQ(game.player().controls.steer, 0.25F);
  game.command({"runback_take_over"});
  game.command({"runback_step", "-0.5"});
  game.play(1);
  EXPECT_EQ(game.player().location, Vec3(2'500, 1'500, 17));
  EXPECT_EQ(std::pair(game.player().driver->team, game.player().paint), std::pair(1, 1));
  EXPECT_EQ(game.listed_cars().size(), 3U);
  EXPECT_EQ(game.car_of("runback 2")->location.x, 500);
  EXPECT_EQ(game.car_of("runback 2")->driver->team, 0);
}

TEST_F(Plugin, GoesOnWithoutABall) {
  start_attempt();
  ball().alive = false;
  game.play(730);
  EXPECT_EQ(game.screen.front(), "Out of time");
  game.balls.emplace_back();
  game.play(120);
  EXPECT_EQ(ball().location.y, 1'000);
}

TEST_F(Plugin, AFreedCarFlipsInTheRecordedDirection) {
  Scenario scenario = drill();
  for (std::size_t frame = 40; frame < 50; ++frame) {
    scenario.frames[frame].cars[1].flip_direction = {0.6F, -0.8F};
  }
  game.variables["runback_mirror"] = "1";
  start_attempt_at(scenario);
  game.play(39);
  const Car& mate = *game.car_of("runback 1");
  EXPECT_FALSE(mate.controls.jump);
  game.play(1);
  EXPECT_TRUE(mate.controls.jump);
  EXPECT_THAT(mate.dodge, ElementsAre(0.6F, 0.8F));
}

TEST_F(Plugin, ABallThatIsNotInTheRecordingIsOutOfSight) {
  Scenario scenario = drill();
  for (auto& frame : scenario.frames) frame.balls.clear();
  start_attempt_at(scenario);
  game.play(10);
  EXPECT_TRUE(ball().hidden || ball().location.z < -100);
  game.command({"runback_stop"});
  EXPECT_TRUE(!ball().hidden && ball().location.z > 0);
}

class PluginPads : public Plugin {
 protected:
  void expect_pads_as_recorded() {
    start_attempt();
    EXPECT_FLOAT_EQ(game.player().boost.amount, 0.65F);
    game.play(119);
    EXPECT_FALSE(away.available);
    EXPECT_TRUE(taken.available);
    game.play(1);
    EXPECT_TRUE(away.available);
  }

  void SetUp() override {
    Plugin::SetUp();
    away.alive = taken.alive = true;
  }

  Pad& away = game.pads.emplace_back(Pad{{{3'584, 0, 73}}});
  Pad& taken = game.pads.emplace_back(Pad{{{-3'584, 0, 73}}, false});
};

TEST_F(PluginPads, AreLearntAllAtOnce) {
  expect_pads_as_recorded();
}

class PluginPadHook : public PluginPads, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(ByEachHook, PluginPadHook,
                         testing::Values("EventPickedUp", "EventSpawned", "OnPickUp", "Respawn"));

TEST_P(PluginPadHook, TheyAreOtherwiseLearntOneByOne) {
  game.announces_pads = false;
  for (Pad& pad : game.pads) game.fire(std::string("TAGame.VehiclePickup_TA.") + GetParam(), &pad);
  expect_pads_as_recorded();
}

TEST_F(PluginPads, OneThatNoHookNamesGivesNoBoostUntilItIsDue) {
  game.announces_pads = false;
  game.reports_pickups_by = "nothing";
  const auto boost_from = [&](Pad& pad) {
    game.player().boost.amount = 0.2F;
    game.player().location = Vec3(0);
    game.play(1);
    pad.available = true;
    game.player().location = pad.location;
    game.play(2);
    return game.player().boost.amount;
  };
  start_attempt();
  EXPECT_EQ(boost_from(away), 0.2F);
  EXPECT_EQ(boost_from(taken), 1);
  game.play(120);
  EXPECT_EQ(boost_from(away), 1);
}

TEST_F(PluginPads, AreTakenEvenWithAFullTank) {
  game.has_set_picked_up = false;
  game.variables["runback_limit_boost"] = "0";
  game.player().boost.amount = 1;
  load();
  EXPECT_FALSE(away.available);
  EXPECT_EQ(game.player().boost.amount, 1);
}

TEST_F(PluginPads, AreTakenWithoutTheDeprecatedCall) {
  game.has_set_picked_up = false;
  expect_pads_as_recorded();
}

TEST_F(Plugin, OpensTheScenariosMap) {
  game.go_to(Place::freeplay, "Stadium_P");
  game.command({"runback_load"});
  play_until([&] { return !game.executed.empty(); });
  EXPECT_THAT(game.executed,
              ElementsAre("start park_p?Game=TAGame.GameInfo_Tutorial_TA?GameTags=Freeplay"));
  game.go_to(Place::freeplay, "Park_P");
  game.play(130);
  EXPECT_TRUE(is_ready());
  EXPECT_THAT(game.log, IsEmpty());

  game.go_to(Place::freeplay, "Stadium_P");
  load();
  EXPECT_TRUE(logged("did not open the scenario's map"));
}

TEST_F(Plugin, BadInputGivesAMessageAndChangesNothing) {
  Scenario command = drill();
  command.map = "park_p;exit";
  add_scenario("command", command);
  folder.add("home/drills/cut.json", to_json(drill()).substr(0, 900));
  load({"runback_load", "drill.json"});
  const auto screen = game.screen;

  for (const auto& [words, message] : std::map<std::vector<std::string>, std::string>{
           {{"runback_load", "command.json"}, "command.json: map: expected only letters"},
           {{"runback_load", "cut.json"}, "cut.json: "},
           {{"runback_load", "absent.json"}, "absent.json: cannot open"},
           {{"runback_load", "9"}, "there is no entry 9"},
           {{"runback_step", "nan"}, "takes seconds"},
           {{"runback_car", "4"}, "takes 1 to 3"}}) {
    game.command(words);
    play_until([&, &text = message] { return logged(text); });
    EXPECT_EQ(game.screen, screen);
  }
  EXPECT_THAT(game.executed, IsEmpty());
}

TEST_F(Plugin, AFaultInAHookEndsThePracticeAndNotTheGame) {
  start_attempt();
  game.variables["runback_speed"] = "fast";  // the stand-in throws on reading it
  game.play(1);
  EXPECT_THAT(game.log, Not(IsEmpty()));
  EXPECT_EQ(game.variables["sv_soccar_enablegoal"], "1");
}

TEST_F(Plugin, LeavingMidAttemptRestoresTheSettings) {
  start_attempt();
  game.go_to(Place::menu);
  EXPECT_EQ(game.variables, variables_before);
  game.go_to(Place::freeplay);
  game.play(10);
  EXPECT_EQ(ball().placements, 0);
  load();
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

// The stand-in aborts on any use of an online game's objects.
TEST_F(Plugin, DoesNothingOnline) {
  start_attempt();
  game.hooks_after["Function TAGame.GameEvent_Soccar_TA.Destroyed"] = [](Actor*, void*) {};
  game.go_to(Place::online);
  EXPECT_EQ(game.variables, variables_before);
  for (const auto& [name, action] : game.commands) game.command({name});
  for (const auto& [name, hook] : game.hooks_after) hook(&game.player(), nullptr);
  game.play(10, forward);
  EXPECT_TRUE(logged("only in freeplay, and never online"));
  EXPECT_EQ(game.player().controls, forward);
  EXPECT_THAT(game.screen, IsEmpty());
}

TEST_F(Plugin, BoostRunsOutInPracticeAndOnlyThere) {
  constexpr Controls boosting{.throttle = 1, .boost = true};
  start_attempt();
  game.play(60, boosting);
  EXPECT_NEAR(game.player().boost.amount, 0.65 - 0.5 / 3, 0.01);
  EXPECT_EQ(game.car_of("runback 2")->boost.unlimited, 0);
  game.command({"runback_stop"});
  game.play(60, boosting);
  EXPECT_EQ(game.player().boost.amount, 1);
}

TEST_F(Plugin, PracticeAndTheSelftestLeaveFreeplayAsTheyFoundIt) {
  const Vec3 ball_place = ball().location = {300, -400, 93};
  const Vec3 car_place = game.player().location = {-900, -3'000, 17};
  game.command({"runback_selftest"});
  EXPECT_EQ(ball().placements + game.player().placements, 0);

  start_attempt();
  game.command({"runback_selftest"});
  game.command({"runback_stop"});
  game.play(5);
  EXPECT_EQ(ball().location, ball_place);
  EXPECT_EQ(game.player().location, car_place);
}

TEST_F(Plugin, NothingIsPutBackDuringACelebration) {
  start_attempt();
  game.fire("TAGame.Ball_TA.OnHitGoal");
  const int placements = ball().placements;
  game.command({"runback_stop"});
  game.play(5);
  EXPECT_EQ(ball().placements, placements);
  game.fire("GameEvent_Soccar_TA.Countdown.EndState");
  game.play(1);
  EXPECT_EQ(ball().location, Vec3(0, 0, 93));
}

TEST_F(Plugin, TheSelftestTellsWhatWorksFromWhatDoesNot) {
  game.pads.push_back({{{3'584, 0, 73}}});
  game.has_set_picked_up = false;
  game.variables.erase("sv_soccar_enablegoal");
  start_attempt();
  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  game.command({"runback_selftest"});
  EXPECT_TRUE(logged("on BakkesMod 217, in freeplay on Park_P, with 1 pad known"));
  for (const std::string line :
       {"hook TAGame.Car_TA.OnHitBall: fired 1", "hook TAGame.Ball_TA.OnHitGoal: never fired",
        "call spawn a bot: worked 2, failed 0", "call give a bot its body: worked 2, failed 0",
        "call switch goals off: worked 0, failed 1",
        "call take a pad with SetPickedUp: worked 0, failed 3",
        "call take a pad with Pickup2: worked 3, failed 0", "call open a map: not tried"}) {
    EXPECT_THAT(game.log, Contains("runback: " + line));
  }
}

}  // namespace
}  // namespace runback::test
