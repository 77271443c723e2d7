// Bots that do not come, and cars that are demolished.

#include "plugin/fixture.hpp"

namespace runback::test {
namespace {

TEST_F(Plugin, NextGoesRoundAndParksTheBotsThatAreNotNeeded) {
  Scenario solo = drill();
  for (auto& frame : solo.frames) frame.cars.resize(1);
  add_scenario("solo", solo);
  list();
  load();
  load({"runback_next"});
  EXPECT_TRUE(game.car_of("runback 1")->hidden);
  EXPECT_EQ(game.car_of("runback 1")->controls, Controls{});
  load({"runback_next"});
  EXPECT_FALSE(game.car_of("runback 1")->hidden);
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

TEST_F(Plugin, MakesDoWithTooFewBotsAndAsksAgainForTheNextScenario) {
  game.most_bots = 1;
  load();
  EXPECT_TRUE(logged("some cars are missing"));
  EXPECT_EQ(game.car_of("runback 1")->location.x, 1'500);
  game.most_bots = 7;
  load();
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

TEST_F(Plugin, ABotGetsItsBodyWhereTheGameWouldPickItsOwn) {
  game.honours_body = false;
  load();
  EXPECT_EQ(game.car_of("runback 1")->body, 403);
  EXPECT_EQ(game.car_of("runback 2")->body, 22);
}

TEST_F(Plugin, TheSkillReachesBotsThatAreThereAlready) {
  load();
  game.variables["runback_opponents"] = "reacting";
  game.variables["runback_bot_skill"] = "0.75";
  game.play(2);
  EXPECT_EQ(game.car_of("runback 2")->driver->skill, 0.75F);
}

TEST_F(Plugin, AsksAgainForABotThatWasLost) {
  game.bots_to_lose = 2;
  load();
  EXPECT_EQ(game.listed_cars().size(), 3U);
  EXPECT_FALSE(logged("missing"));
}

TEST_F(Plugin, MovesOnFromABotThatNeverComes) {
  game.refused_body = 403;
  load();
  EXPECT_TRUE(logged("some cars are missing"));
  ASSERT_EQ(game.listed_cars().size(), 2U);
  EXPECT_EQ(game.cars.back().location.x, 2'500);
}

TEST_F(Plugin, ABotThatWasOnlyLateIsParked) {
  game.ticks_until_a_bot_comes = 300;
  load();
  game.play(400);
  EXPECT_GT(game.listed_cars().size(), 3U);
  EXPECT_EQ(std::ranges::count(game.listed_cars(), false, &Actor::hidden), 3);
  game.unload_plugin();
  EXPECT_EQ(game.listed_cars().size(), 1U);
}

TEST_F(Plugin, WaitsForANewMapBeforeAskingForBots) {
  game.go_to(Place::freeplay);
  load();
  EXPECT_NE(game.car_of("runback 1"), nullptr);
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

// The stand-in aborts on any use of a wreck.
class PluginWreck : public Plugin,
                    public testing::WithParamInterface<std::pair<std::string, bool>> {
 protected:
  void demolish(Car& car) {
    game.respawns_in_place = GetParam().second;
    game.demolish(car, GetParam().first);
  }
};

INSTANTIATE_TEST_SUITE_P(ByEachHook, PluginWreck,
                         testing::Values(std::pair("Demolish", true), std::pair("Demolish", false),
                                         std::pair("EventDemolished", false),
                                         std::pair("DemolishFromSource", false),
                                         std::pair("DemolishDestroyTimer", false)));

TEST_P(PluginWreck, ADemolishedPlayerTriesAgain) {
  start_attempt();
  demolish(game.player());
  play_until([&] { return game.screen.front() == "Demolished"; });
  game.play(125);
  EXPECT_TRUE(is_ready());
  EXPECT_EQ(game.player().location.y, 1'000);
  game.play(400, forward);  // the wreck's end is no second demolition
  EXPECT_EQ(game.screen.front(), "Go");
}

TEST_P(PluginWreck, ADemolishedBotIsBackForTheNextAttempt) {
  start_attempt();
  demolish(*game.car_of("runback 2"));
  game.play(5);
  game.command({"runback_retry"});
  game.play(360);
  EXPECT_EQ(game.car_of("runback 2")->location, Vec3(2'500, 1'000, 17));
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

TEST_P(PluginWreck, StoppingGivesTheTeamBackToTheNextCar) {
  load();
  game.command({"runback_car", "3"});
  game.play(2, forward);
  demolish(game.player());
  game.command({"runback_stop"});
  game.play(365);
  EXPECT_EQ(std::pair(game.player().driver->team, game.player().paint), std::pair(0, 0));
}

TEST_P(PluginWreck, ABotThatAnUnloadHadToLeaveIsUsedAgain) {
  start_attempt();
  demolish(*game.car_of("runback 2"));
  game.unload_plugin();
  game.play(365);
  load_plugin();
  load();
  EXPECT_EQ(game.listed_cars().size(), 3U);
}

TEST_F(Plugin, ANewCarAtAWrecksAddressIsNoWreck) {
  game.respawns_in_place = false;
  start_attempt();
  Car* car = game.car_of("runback 2");
  game.demolish(*car);
  *car = {{}, car->driver};
  game.fire("TAGame.GameEvent_TA.AddCar", &game.servers.back(), static_cast<void*>(&car));
  game.command({"runback_retry"});
  game.play(1);
  EXPECT_EQ(car->location, Vec3(2'500, 1'000, 17));
}

TEST_F(Plugin, OnlyCarsThatHaveLeftTheRecordingDemolish) {
  Scenario scenario = drill();
  for (auto& frame : scenario.frames) {
    for (Scenario::Car& car : frame.cars) {
      car.location.x = 500;
      car.velocity.y = 2'300;
    }
  }
  add_scenario("pile", scenario);
  load({"runback_load", "pile.json"});
  game.command({"runback_watch"});
  game.play(500);
  EXPECT_EQ(game.demolitions, 0);
  drive_off();
  game.play(4, forward);
  EXPECT_GT(game.demolitions, 0);

  load();
  game.command({"runback_stop"});
  EXPECT_EQ(game.player().demolish_target, Car::demolishes_other_team);
}

}  // namespace
}  // namespace runback::test
