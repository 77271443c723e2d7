// The real adapter, loaded into the stand-in game.

#include <chrono>

#include "app/demo/demo_match.hpp"
#include "core/input_file.hpp"
#include "plugin/game.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Place = Game::Place;

constexpr practice::Controls forward{.throttle = 1};

class Plugin : public testing::Test {
 protected:
  void SetUp() override {
    add_scenario("drill", drill());
    game.go_to(Place::freeplay);
    Game::load_plugin();
    play_until([&] { return !game.executed.empty(); });
    game.executed.clear();
    variables_before = game.variables;
  }

  void add_scenario(const std::string& name, const Scenario& scenario) {
    folder.add("data/runback/" + name + ".json", to_json(scenario));
  }

  /// Files are read on another thread.
  void play_until(auto condition) {
    for (int tries = 0; tries < 60'000 && !condition(); ++tries) {
      game.play(1);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    ASSERT_TRUE(condition()) << testing::PrintToString(game.log);
  }

  bool logged(std::string_view text) const {
    return std::ranges::any_of(game.log, [&](auto& line) { return line.find(text) != line.npos; });
  }
  bool is_ready() const { return !game.screen.empty() && game.screen[0].starts_with("Ready"); }

  void load(const std::vector<std::string>& command = {"runback_load"}) {
    game.command({"runback_stop"});
    game.command(command);
    play_until([&] { return is_ready(); });
  }

  void start_attempt() {
    load();
    game.play(1, forward);
  }

  Actor& ball() { return game.balls.back(); }

  ScratchFolder folder;
  Game game{folder.path()};
  std::map<std::string, std::string> variables_before;
};

TEST_F(Plugin, ListsScenarioFilesAndMarkedMomentsAndPlaysThem) {
  game.variables["runback_replay_folder"] = to_utf8(folder.path() / "my replays");
  folder.add("my replays/match.replay", app::demo_match());
  folder.add("my replays/broken.replay", "nothing");
  game.command({"runback_list"});
  play_until([&] { return logged("to practise"); });
  EXPECT_THAT(game.log, Contains(HasSubstr("broken.replay")));
  EXPECT_THAT(game.log, Contains("runback:    1  drill"));
  EXPECT_THAT(game.log, Contains(HasSubstr("Made-up match, goal at 0:21")));

  game.variables["runback_load_map"] = "0";
  load({"runback_load", "3"});
  EXPECT_EQ(game.live_cars().size(), 4U);
  EXPECT_EQ(game.screen.at(1), "As Blue One (blue)");
}

TEST_F(Plugin, ATitleCannotAddToTheSettingsTab) {
  add_scenario("a|b@1&c\n0|Quit|exit $x$", drill());
  game.command({"runback_list"});
  play_until([&] { return logged("to practise"); });
  EXPECT_THAT(read_file(folder.path() / "plugins/settings/runback.set"),
              testing::ContainsRegex(R"(\|runback_choice\|1\. a_b_1_c[^|@&
]*exit _x_@1&2\. drill@2)"));
  EXPECT_THAT(game.executed, ElementsAre("cl_settings_refreshplugins"));
}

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
  EXPECT_EQ(mate.controls, practice::Controls{});
}

TEST_F(Plugin, HandsOverTheCarAndDrivesTheRestUntilATouch) {
  start_attempt();
  EXPECT_EQ(game.player().velocity, Vec3(0, 1'000, 0));
  const int placements = game.player().placements;
  game.play(60, {.steer = -1});
  EXPECT_EQ(game.player().placements, placements);
  EXPECT_EQ(game.player().controls.steer, -1);
  EXPECT_EQ(ball().location, Vec3(0, 1'500, 93));
  EXPECT_EQ(game.car_of("runback 1")->controls,
            (practice::Controls{.throttle = 1, .steer = 0.25F}));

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
  EXPECT_EQ(game.screen.front(), "Goal!");
  game.play(200, forward);
  EXPECT_THAT(game.screen, ElementsAre("Let go of the controls", "As Blue One (blue)",
                                       "1.0 of 4.0 s", "1 attempt, 1 goal"));
  EXPECT_EQ(ball().location.y, 1'000);
  EXPECT_EQ(game.player().controls, practice::Controls{});
}

TEST_F(Plugin, RestsThroughACelebrationWhereGoalsStayOn) {
  game.variables.erase("sv_soccar_enablegoal");
  start_attempt();
  ball().location.y = 5'300;
  game.fire("TAGame.Ball_TA.OnHitGoal", &ball());
  ball().alive = false;
  const int placements = game.car_of("runback 1")->placements;
  game.play(300);
  EXPECT_EQ(game.car_of("runback 1")->placements, placements);

  game.balls.emplace_back();
  game.fire("GameEvent_Soccar_TA.Countdown.EndState");
  game.play(130);
  EXPECT_EQ(game.screen.back(), "1 attempt, 1 goal");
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
  EXPECT_EQ(game.player().driver->team, 1);
  EXPECT_EQ(game.live_cars().size(), 3U);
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

TEST_F(Plugin, ADemolishedPlayerTriesAgain) {
  for (const bool at_once : {true, false}) {
    game.respawns_in_place = at_once;
    start_attempt();
    Driver& driver = *game.player().driver;
    game.demolish(game.player());
    if (!at_once) {
      game.play(360);
      game.add_car(driver);
    }
    game.play(1);
    EXPECT_EQ(game.screen.front(), "Demolished");
    game.play(125);
    EXPECT_TRUE(is_ready());
    EXPECT_EQ(game.player().location.y, 1'000);
  }
}

TEST_F(Plugin, SetsThePadsThatItHasSeen) {
  Pad& away = game.pads.emplace_back(Pad{{{3'584, 0, 73}}});
  Pad& taken = game.pads.emplace_back(Pad{{{-3'584, 0, 73}}, false});
  for (Pad& pad : game.pads) game.fire("TAGame.VehiclePickup_TA.EventPickedUp", &pad);
  start_attempt();
  game.play(119);
  EXPECT_FALSE(away.available);
  EXPECT_TRUE(taken.available);
  game.play(1);
  EXPECT_TRUE(away.available);
}

TEST_F(Plugin, NextGoesRoundAndParksTheBotsThatAreNotNeeded) {
  Scenario solo = drill();
  for (auto& frame : solo.frames) frame.cars.resize(1);
  add_scenario("solo", solo);
  game.command({"runback_list"});
  play_until([&] { return logged("to practise"); });
  load();
  load({"runback_next"});
  EXPECT_TRUE(game.car_of("runback 1")->hidden);
  EXPECT_EQ(game.car_of("runback 1")->controls, practice::Controls{});
  load({"runback_next"});
  EXPECT_FALSE(game.car_of("runback 1")->hidden);
  EXPECT_EQ(game.live_cars().size(), 3U);
}

TEST_F(Plugin, MakesDoWhenTheGameGivesTooFewBots) {
  game.most_bots = 1;
  load();
  EXPECT_TRUE(logged("some cars are missing"));
  EXPECT_EQ(game.car_of("runback 1")->location.x, 1'500);
}

TEST_F(Plugin, OpensTheScenariosMap) {
  game.go_to(Place::freeplay, "Stadium_P");
  game.command({"runback_load"});
  play_until([&] { return !game.executed.empty(); });
  EXPECT_THAT(game.executed,
              ElementsAre("start park_p?Game=TAGame.GameInfo_Tutorial_TA?GameTags=Freeplay"));
  game.go_to(Place::freeplay, "Park_P");
  game.play(10);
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
  folder.add("data/runback/cut.json", to_json(drill()).substr(0, 900));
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
  EXPECT_EQ(game.live_cars().size(), 3U);
}

// The stand-in aborts on any use of an online game's objects.
TEST_F(Plugin, DoesNothingOnline) {
  start_attempt();
  game.hooks_after.erase("Function TAGame.GameEvent_Soccar_TA.Destroyed");
  game.go_to(Place::online);
  EXPECT_EQ(game.variables, variables_before);
  for (const auto& [name, action] : game.commands) game.command({name});
  for (const auto& [name, hook] : game.hooks_after) hook(&game.player(), nullptr);
  game.play(10, forward);
  EXPECT_TRUE(logged("only in freeplay, and never online"));
  EXPECT_EQ(game.player().controls, forward);
  EXPECT_THAT(game.screen, IsEmpty());
}

TEST_F(Plugin, UnloadingGivesEverythingBack) {
  const auto binds = game.binds;
  game.variables["runback_keys"] = variables_before["runback_keys"] = "1";
  game.variables["runback_speed"] = variables_before["runback_speed"] = "0.5";
  load();
  game.command({"runback_car", "3"});
  game.play(5, forward);
  EXPECT_EQ(game.binds["XboxTypeS_DPad_Up"], "runback_next");
  EXPECT_EQ(game.variables["sv_soccar_gamespeed"], "0.5");

  game.command({"runback_next"});  // still being read
  game.unload_plugin();
  EXPECT_EQ(game.variables, variables_before);
  EXPECT_EQ(game.binds, binds);
  EXPECT_EQ(game.random_loadouts, 1U);
  EXPECT_EQ(game.player().driver->team, 0);
  const Boost& boost = game.player().boost;
  EXPECT_EQ(std::tuple(boost.unlimited, boost.recharge_rate, boost.recharge_delay),
            std::tuple(1, 0.5F, 2));
  EXPECT_EQ(std::ranges::count(game.drivers, true, &Driver::alive), 1);
  EXPECT_EQ(game.hooks_before.size() + game.hooks_after.size(), 0U);
}

}  // namespace
}  // namespace runback::test
