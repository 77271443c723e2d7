#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using test::Scene;
using test::standing_at;
using test::steam;
using testing::ElementsAre;

std::vector<std::string> names_of(const Match& match) {
  std::vector<std::string> names;
  for (const Player& player : match.players) names.push_back(player.name);
  return names;
}

float x_of(const Match& match, PlayerId player, int frame) {
  return test::car_at(match, player, frame).location.x;
}

TEST(Players, KeepTheirCarsWhenActorIdsAreSwapped) {
  Scene scene;
  scene.next_frame();
  scene.remove(scene.blue_car);
  scene.remove(scene.orange_car);
  scene.next_frame();
  ASSERT_EQ(scene.add_car(scene.orange, standing_at(222, 0)).actor, scene.blue_car.actor);
  scene.add_car(scene.blue, standing_at(111, 0));

  const Match match = scene.track();
  EXPECT_THAT(match.players, ElementsAre(Player{0, "Blue", 0, 23, false, "steam:1"},
                                         Player{1, "Orange", 1, 23, false, "steam:2"}));
  EXPECT_EQ(match.car_of(0, 1), nullptr);
  EXPECT_EQ(x_of(match, 0, 2), 111);
  EXPECT_EQ(x_of(match, 1, 2), 222);
}

TEST(Players, AKeyframeChangesNothing) {
  Scene scene;
  scene.next_frame();
  scene.take_pad(1, scene.blue_car);
  scene.credit(scene.blue, "MatchShots");
  scene.demolish(scene.orange_car, scene.blue_car);
  scene.wait(25);

  const Match match = scene.track();
  EXPECT_EQ(match.car_tracks.size(), 2U);
  EXPECT_EQ(match.events.size(), 3U);
  for (const CarTrack& car : match.car_tracks) EXPECT_EQ(car.records.size(), 1U);
}

TEST(Players, HaveNoCarBetweenDemolitionAndRespawn) {
  Scene scene;
  scene.wait(1);
  scene.demolish(scene.orange_car, scene.blue_car);
  scene.wait(3);
  scene.add_car(scene.orange, standing_at(500, 4000));
  scene.wait(
      2, [&](float t) { scene.move(scene.orange_car.actor, standing_at(-t, 0)); });  // the wreck

  const Match match = scene.track();
  EXPECT_NE(match.car_of(1, 29), nullptr);
  EXPECT_EQ(match.car_of(1, 30), nullptr);
  EXPECT_EQ(match.car_of(1, 119), nullptr);
  EXPECT_EQ(x_of(match, 1, 150), 500);
  EXPECT_THAT(match.events, ElementsAre(Event{30, EventType::demolition, 0, 0, 1}));
}

TEST(Players, ACarLinkedLateIsTheirsFromItsSpawn) {
  Scene scene;
  scene.next_frame();
  const auto car = scene.spawn("Archetypes.Car.Car_Default", standing_at(700, 0));
  scene.wait(0.1F);
  scene.replay().set(car, "Engine.Pawn:PlayerReplicationInfo", wire::Ref::to(scene.blue.actor));
  const Match match = scene.track();
  EXPECT_EQ(x_of(match, 0, 0), 0);
  EXPECT_EQ(x_of(match, 0, 1), 700);
}

TEST(Players, AreToldApartByAccountAndNotByName) {
  Scene scene;
  const auto join = [&](std::string_view name, int team, wire::UniqueId account) {
    scene.next_frame();
    scene.add_car(scene.add_player(name, team, account), standing_at(0, 0));
  };
  const auto playstation = [](char initial) {
    return wire::UniqueId{wire::UniqueId::playstation, 1, {}, {static_cast<wire::Byte>(initial)}};
  };
  wire::UniqueId guest = steam(1);
  guest.split_screen_index = 1;

  join("Blue", 0, steam(3));    // a namesake
  join("Orange", 1, steam(2));  // a rejoin
  join("Blue(1)", 0, guest);
  join("P", 1, playstation('P'));
  join("Q", 1, playstation('Q'));
  join("Bot", 0, {});
  join("Bot", 0, {});  // the same bot, back again
  join("Bot", 1, {});
  scene.add_player("Spectator", 0, steam(9));

  const Match match = scene.track();
  EXPECT_THAT(names_of(match),
              ElementsAre("Blue", "Blue", "Blue(1)", "Bot", "Orange", "P", "Q", "Bot"));
  EXPECT_TRUE(match.player(3).bot);
  EXPECT_EQ(match.player(7).team, 1);
}

TEST(Players, ASwitchOfTeamsKeepsTheId) {
  Scene scene;
  scene.next_frame();
  scene.remove(scene.blue_car);
  scene.add_car({scene.blue.actor, "Blue", 1}, standing_at(0, 0));
  const Match match = scene.track();
  ASSERT_THAT(names_of(match), ElementsAre("Blue", "Orange"));
  EXPECT_EQ(match.car_of(0, 0)->team, 0);
  EXPECT_EQ(match.car_of(0, 1)->team, 1);
  EXPECT_EQ(match.player(0).team, 1);
}

class Recorder : public testing::Test {
 protected:
  Recorder() { scene.replay().set_property("PlayerName", wire::Text()); }

  /// The recorder, and whether that is a guess.
  std::pair<PlayerId, bool> result() const {
    const Match match = scene.track();
    return {match.recorder.value_or(-1),
            match.recorder && match.recorder_basis == RecorderBasis::guess};
  }

  Scene scene;
};

TEST_F(Recorder, IsNamedInTheHeader) {
  scene.replay().set_property("PlayerName", scene.replay().text("Orange"));
  EXPECT_EQ(result(), std::pair(1, false));
}

TEST_F(Recorder, CanBeASpectator) {
  scene.replay().set_property("PlayerName", scene.replay().text("Caster"));
  scene.add_player("Caster", 0, steam(5));
  EXPECT_EQ(result(), std::pair(-1, false));
}

TEST_F(Recorder, IsTheOneWithAHistory) {
  scene.replay().set(scene.orange.actor, "TAGame.PRI_TA:PlayerHistoryValid", true);
  EXPECT_EQ(result(), std::pair(1, false));
}

TEST_F(Recorder, IsTheOneWhoseBoostGrantsAreNotCounted) {
  scene.next_frame();
  scene.take_pad(1, scene.blue_car);
  scene.take_pad(2, scene.orange_car);
  scene.replay().set(scene.blue_car.boost, "TAGame.CarComponent_Boost_TA:ReplicatedBoost",
                     wire::ReplicatedBoost{1, 115});
  EXPECT_EQ(result(), std::pair(1, false));
}

TEST_F(Recorder, IsOtherwiseGuessedFromTheTeam) {
  scene.replay().set_property("PrimaryPlayerTeam", 1);
  EXPECT_EQ(result(), std::pair(1, true));
}

}  // namespace
}  // namespace runback::rocket_league
