#include "rocket_league/clip/clip.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/replay/summary.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using test::Scene;
using testing::ElementsAre;

TEST(Accounts, SelectAPlayerAndStayOutOfScenarios) {
  Scene scene;
  wire::UniqueId guest = test::steam(2);
  guest.split_screen_index = 1;
  scene.add_car(scene.add_player("Guest", 1, guest), {});
  scene.add_car(scene.add_player("Bot", 1), {});
  wire::ReplayBuilder& replay = scene.replay();
  replay.set_property("PlayerStats",
                      wire::ArrayProperty{{{{replay.text("Name"), replay.text("Renamed")},
                                            {replay.text("OnlineID"), std::uint64_t{2}}}}});
  const Match match = scene.track();
  EXPECT_EQ(match.player(0).account, "steam:1");
  EXPECT_EQ(match.player(3).account, std::nullopt);
  EXPECT_EQ(find_player(match, "steam:2/1"), 2);
  EXPECT_EQ(find_player(match, "renamed"), 1);
  EXPECT_ERROR(find_player(match, "steam:3"), "there is no player");
  EXPECT_EQ(cut_scenario(match, "", {0}, {}).players.at(0).account, std::nullopt);
}

TEST(Playlist, HasItsNameIfWeKnowIt) {
  Scene scene;
  EXPECT_EQ(summarise(scene.track()).playlist, std::nullopt);
  const auto info =
      scene.spawn("GameInfo_Soccar.GameInfo.GameInfo_Soccar:GameReplicationInfoArchetype");
  for (const auto& [id, name] : {std::pair(11, "Ranked Doubles"), std::pair(999, "")}) {
    scene.replay().set(info, "ProjectX.GRI_X:ReplicatedGamePlaylist", id);
    const Summary summary = summarise(scene.track());
    EXPECT_EQ(summary.playlist, id);
    EXPECT_EQ(summary.playlist_name, name);
    scene.next_frame();
  }
}

TEST(BallCam, IsOffUntilSentAndUnknownWithoutACamera) {
  Scene scene;
  const auto camera = scene.spawn("TAGame.Default__CameraSettingsActor_TA");
  scene.replay().set(camera, "TAGame.CameraSettingsActor_TA:PRI", wire::Ref::to(scene.blue.actor));
  scene.next_frame();
  scene.replay().set(camera, "TAGame.CameraSettingsActor_TA:bUsingSecondaryCamera", true);
  const Match match = scene.track();
  EXPECT_EQ(match.ball_cam_of(0, 0), false);
  EXPECT_EQ(match.ball_cam_of(0, 1), true);
  EXPECT_EQ(match.ball_cam_of(1, 1), std::nullopt);
}

TEST(Events, TellOfJoinsLeavesAndFlipResetsOnce) {
  Scene scene;
  scene.wait(2);
  scene.add_car(scene.add_player("Late", 1, test::steam(3)), {});
  scene.wait(1);
  scene.replay().set(scene.blue_car.actor, "TAGame.Car_TA:DodgesRefreshedCounter", 1);
  scene.wait(1);
  scene.replay().set(scene.orange.actor, "Engine.PlayerReplicationInfo:Team", wire::Ref{});
  scene.wait(10);  // over a keyframe, which says all of it again
  EXPECT_THAT(scene.track().events,
              ElementsAre(Event{60, EventType::join, 2, 1}, Event{90, EventType::flip_reset, 0, 0},
                          Event{120, EventType::leave, 1, 1}));
}

TEST(Gaps, StopAtTheFloorAndHoldWithoutVelocity) {
  Scene scene;
  scene.move(scene.blue_car.actor, {{0, 0, 60}, {1, 0, 0, 0}, {400, 0, -900}, {0, 0, 2}});
  scene.wait(1);
  const Match match = scene.track();
  EXPECT_EQ(test::car_at(match, 0, 1).velocity, Vec3(400, 0, -900));
  EXPECT_GT(test::car_at(match, 0, 5).location.z, 0);
  const RigidBody held = test::car_at(match, 0, 20);
  EXPECT_EQ(held.location, test::car_at(match, 0, 30).location);
  EXPECT_EQ(held.velocity, Vec3(0));
  EXPECT_EQ(held.angular_velocity, Vec3(0));
}

TEST(Boost, OfANewCarIsAKickoffsUntilItsFirstAmount) {
  Scene scene;
  scene.wait(2);
  const auto car = scene.spawn("Archetypes.Car.Car_Default");
  scene.replay().set(car, "Engine.Pawn:PlayerReplicationInfo", wire::Ref::to(scene.blue.actor));
  const Match match = scene.track();
  const CarTable cars = test::cars_of(match);
  EXPECT_NEAR(cars.boost[cars.row(*match.car_of(0, 60), 60)], 33.33, 0.01);
}

}  // namespace
}  // namespace runback::rocket_league
