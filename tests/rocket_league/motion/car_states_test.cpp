#include "rocket_league/game/arena.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using test::Scene;

// Blue's rows come first, so its row is the frame number.

TEST(Boost, DrainsWhileActiveDespiteAStaleKeyframe) {
  Scene scene;
  scene.set_boost(scene.blue_car, 100);
  scene.wait(9);
  scene.set_active(scene.blue_car.boost, true);
  scene.wait(1.5F);  // the keyframe at 10 s says 100 again
  scene.set_active(scene.blue_car.boost, false);
  scene.wait(1);

  const CarTable cars = test::cars_of(scene.track());
  EXPECT_EQ(cars.boost[270], 100);
  EXPECT_NEAR(cars.boost[315], 50, 0.01);
  EXPECT_NEAR(cars.boost[345], 50, 0.01);
  EXPECT_TRUE(cars.inputs[314].boosting);
  EXPECT_FALSE(cars.inputs[315].boosting);
}

TEST(Boost, ABigPadFillsEvenIfNoAmountIsSent) {
  Scene scene({868, 24, 10});
  scene.move(scene.blue_car.actor, test::standing_at(3584, 50));
  scene.next_frame();
  scene.take_pad(7, scene.blue_car);
  const CarTable cars = test::cars_of(scene.track());
  EXPECT_NEAR(cars.boost[0], 33.33, 0.01);
  EXPECT_EQ(cars.boost[1], 100);
}

TEST(Boost, FollowsTheMutators) {
  Scene scene;
  scene.replay().set(scene.blue_car.boost, "TAGame.CarComponent_Boost_TA:UnlimitedBoostRefCount",
                     1);
  scene.set_active(scene.blue_car.boost, true);
  scene.replay().set(scene.orange_car.boost, "TAGame.CarComponent_Boost_TA:RechargeRate", 0.1F);
  scene.replay().set(scene.orange_car.boost, "TAGame.CarComponent_Boost_TA:RechargeDelay", 1.0F);
  scene.wait(3);
  const CarTable cars = test::cars_of(scene.track());
  EXPECT_NEAR(cars.boost[90], 33.33, 0.01);
  EXPECT_NEAR(cars.boost[cars.boost.size() - 1], 53.33, 0.4);
  EXPECT_THAT(scene.track().mutators, testing::ElementsAre("recharging boost", "unlimited boost"));
}

TEST(Inputs, AreNeutralUntilSent) {
  Scene scene;
  scene.next_frame();
  scene.set_inputs(scene.blue_car, 1, -1);
  scene.replay().set(scene.blue_car.actor, "TAGame.Vehicle_TA:bReplicatedHandbrake", true);
  const CarTable cars = test::cars_of(scene.track());
  EXPECT_EQ(cars.inputs[0].throttle(), 0);
  EXPECT_EQ(cars.inputs[1].throttle(), 1);
  EXPECT_EQ(cars.inputs[1].steer(), -1);
  EXPECT_TRUE(cars.inputs[1].handbrake);
}

class Jump : public testing::Test {
 protected:
  Jump() {
    scene.next_frame();
    scene.set_active(car.jump, true);
    fly(0.2F);
    scene.set_active(car.jump, false);
  }

  void fly(float seconds) {
    scene.wait(seconds, [&](float t) {
      scene.move(car.actor, {.location = {0, 0, 200 + t}, .velocity = {0, 0, 1}});
    });
  }

  AirState now() const {
    return test::cars_of(scene.track()).air[static_cast<std::size_t>(scene.frame())];
  }

  Scene scene;
  Scene::Car car = scene.blue_car;
};

TEST_F(Jump, LeavesAFlipForAWhile) {
  fly(1.1F);
  EXPECT_TRUE(now().jumped && now().has_flip && !now().on_ground);
  EXPECT_EQ(now().jump_time, scene.track().timeline.time(1));
  fly(0.3F);
  EXPECT_FALSE(now().has_flip);
}

TEST_F(Jump, AFlipIsUsedUpUntilTheLanding) {
  scene.set_active(car.dodge, true);
  scene.replay().set(car.dodge, "TAGame.CarComponent_Dodge_TA:DodgeTorque",
                     wire::Vector{-156, 179, 0});
  EXPECT_TRUE(now().flipping && now().flipped && !now().has_flip);
  EXPECT_EQ(now().flip_forward, 80);
  EXPECT_EQ(now().flip_right, 60);
  fly(0.6F);
  scene.set_active(car.dodge, false);
  EXPECT_TRUE(now().flipped && !now().flipping);
  scene.next_frame();
  scene.move(car.actor, test::standing_at(0, 0));
  EXPECT_TRUE(now().on_ground && now().has_flip && !now().jumped && !now().flipped);
}

TEST_F(Jump, APressBetweenTwoFramesCounts) {
  scene.replay().set(car.double_jump, "TAGame.CarComponent_TA:ReplicatedActive", wire::Byte{2});
  EXPECT_TRUE(now().double_jumped && !now().has_flip);
}

TEST_F(Jump, AResetGivesTheFlipBack) {
  fly(2);
  scene.replay().set(car.actor, "TAGame.Car_TA:DodgesRefreshedCounter", 1);
  EXPECT_TRUE(now().has_flip && !now().jumped && !now().on_ground);
}

TEST(Wheels, MeetTheWallsOfTheMapAndNotOfTheMode) {
  const auto on_ground = [](const char* map, float x) {
    Scene scene(wire::season_24, "Archetypes.GameEvent.GameEvent_Basketball");
    scene.replay().set_property("MapName", wire::NameProperty{scene.replay().text(map)});
    scene.move(scene.blue_car.actor, {{x, 0, 900}, to_quaternion({16384, 0, 0})});
    return bool{test::cars_of(scene.track()).air[0].on_ground};
  };
  EXPECT_TRUE(on_ground("Stadium_P", 4'079));
  EXPECT_FALSE(on_ground("Stadium_P", 2'950));
  EXPECT_TRUE(on_ground("HoopsStadium_P", 2'950));
  EXPECT_FALSE(on_ground("Unheard_Of_P", 4'079));
}

}  // namespace
}  // namespace runback::rocket_league
