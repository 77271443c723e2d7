#include "rocket_league/motion/bodies.hpp"

#include "rocket_league/clip/clip.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/motion.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using test::balls_of;
using test::cars_of;
using test::near;
using test::Scene;

Rotator first_rotator(const Match& match) {
  return Motion(match).body_on(match.car_tracks.at(0), 0).rotator;
}

TEST(Bodies, HaveOneSetOfUnitsInAllEras) {
  const Rotator rotator{-6809, -11939, 230};
  const RigidBody state{{2556, -3602, 84},
                        to_quaternion(rotator),
                        {1460.4F, -1759.3F, 233.7F},
                        {4.941F, 2.406F, -0.194F}};
  for (const wire::Version version :
       {wire::Version{867, 9, 0}, {868, 20, 2}, {868, 22, 5}, {868, 22, 7}, wire::season_24}) {
    Scene scene(version);
    scene.move(scene.blue_car.actor, state);
    const RigidBody body = test::car_at(scene.track(), 0, 0);
    EXPECT_EQ(cars_of(scene.track()).movements[0], Movement(state));
    EXPECT_EQ(body.location, state.location);
    EXPECT_EQ(body.velocity, state.velocity);
    EXPECT_EQ(body.angular_velocity, state.angular_velocity);
    EXPECT_EQ(first_rotator(scene.track()), rotator);
    EXPECT_LT(angle_between(body.rotation, state.rotation), 2e-5F);
  }
}

TEST(Bodies, OldReplaysKeepTheirOwnAnglesAtThePole) {
  Scene scene({868, 12, 0});
  scene.replay().set(scene.blue_car.actor, "TAGame.RBActor_TA:ReplicatedRBState",
                     wire::RigidBody{.rotation = 0x0BB8'03E8'4000});
  EXPECT_EQ(first_rotator(scene.track()), (Rotator{16384, 1000, 3000}));
}

TEST(Bodies, GapsAreFilled) {
  Scene scene;
  const auto driving = [](float t) {
    return RigidBody{.location = {900 * t, 0, 17}, .velocity = {900, 0, 0}};
  };
  scene.move(scene.blue_car.actor, driving(0));
  scene.wait(0.1F);
  scene.move(scene.blue_car.actor, driving(0.1F));
  scene.next_frame();

  const CarTable cars = cars_of(scene.track());
  for (int frame = 0; frame <= 4; ++frame) {
    const auto row = static_cast<std::size_t>(frame);
    EXPECT_TRUE(near(cars.movements[row].location, {30 * frame, 0, 17}, 0.01F)) << frame;
  }
}

TEST(Bodies, EveryRangeHasTheMovementOfTheWholeBody) {
  Scene scene;
  for (const int gap : {1, 2, 3, 4, 5, 9, 1, 20, 2, 3}) {
    for (int frame = 0; frame < gap; ++frame) scene.next_frame();
    const float t = static_cast<float>(scene.frame()) / 30;
    scene.move(scene.blue_car.actor,
               {.location = {500 * t * t, 0, gap == 4 ? 90 : 17}, .velocity = {1'000 * t, 0, 0}});
  }
  scene.wait(0.2F);

  const Match match = scene.track();
  const CarTrack& car = match.car_tracks.at(0);
  for (int first = 0; first < match.timeline.size(); ++first) {
    const FrameRange frames = overlap({first, first + 1 + first % 11}, match.timeline.all());
    const MovementTable cars = car_movements(match, frames);
    for (int frame = frames.first; frame < frames.end; ++frame)
      ASSERT_EQ(cars.at(car, frame), Movement(body_at(match, car, frame))) << first << ' ' << frame;
  }
}

TEST(Bodies, NothingIsBlendedAcrossATimeJump) {
  Scene scene;
  scene.move(scene.blue_car.actor, {.location = {0, 0, 17}, .velocity = {300, 0, 0}});
  scene.next_frame();
  scene.next_frame(7);
  scene.move(scene.blue_car.actor, test::standing_at(-4000, 0));
  EXPECT_TRUE(near(cars_of(scene.track()).movements[1].location, {10, 0, 17}, 0.01F));
}

TEST(Bodies, TheSpawnStandsInForAMissingFirstRecord) {
  Scene scene;
  const auto ball =
      scene.spawn("Archetypes.Ball.Ball_Default", {{5, 6, 100}, to_quaternion({0, 8192, 0})});
  scene.wait(0.1F);
  scene.move(ball, {{5, 6, 93}});
  const Match match = scene.track();
  EXPECT_EQ(balls_of(match).movements[2].location, Vec3(5, 6, 100));
  EXPECT_EQ(balls_of(match).movements[3].location, Vec3(5, 6, 93));
  EXPECT_EQ(to_rotator(body_at(match, match.ball_tracks.at(0), 2).rotation), (Rotator{0, 8192, 0}));
}

TEST(Bodies, AnAttachedBallRidesOnItsCar) {
  Scene scene;
  const auto ball = scene.add_ball({{0, 0, 93}});
  const auto weld = [&](wire::Ref to) {
    scene.replay().set(scene.blue_car.actor, "TAGame.RBActor_TA:WeldedInfo",
                       wire::Welded{to, {12'000, 0, 8'000}});
  };
  scene.next_frame();
  weld(wire::Ref::to(ball));
  scene.wait(1, [&](float t) {
    scene.move(scene.blue_car.actor,
               {{0, 1000 * t, 17}, to_quaternion({0, 16384, 0}), {0, 1000, 0}});
  });
  weld({});
  scene.move(ball, {{0, 1120, 97}});

  const Scenario scenario = cut_scenario(scene.track(), "", {31}, {});
  const Scenario::Ball& carried = scenario.frames[16].balls.at(0);
  EXPECT_TRUE(near(carried.location, {0, 620, 97}, 0.02F));
  EXPECT_TRUE(near(carried.velocity, {0, 1000, 0}, 0.02F));
  EXPECT_FALSE(carried.recorded);
  EXPECT_EQ(carried.carrier, 0);
  EXPECT_EQ(scenario.frames[31].balls.at(0).carrier, std::nullopt);
}

TEST(Bodies, TheMatchBallComesFirstOfSeveral) {
  Scene scene;
  EXPECT_EQ(scene.track().ball_at(0), nullptr);
  scene.add_ball({{3, 0, 93}}, "Archetypes.Ball.Ball_Fire_Obstacle");
  scene.replay().set(scene.add_ball({{2, 0, 93}}), "TAGame.Ball_TA:GameBallIndex", 1);
  scene.add_ball({{1, 0, 93}});
  scene.spawn("Archetypes.Ball.Ball_Trajectory");
  scene.spawn("Archetypes.Ball.Ball_RingSpawner");

  std::vector<float> order;
  const Match match = scene.track();
  for (const MovementTable balls = balls_of(match); const Movement& ball : balls.movements)
    order.push_back(ball.location.x);
  EXPECT_THAT(order, testing::ElementsAre(1, 2, 3));
  EXPECT_THAT(match.mutators, testing::Contains("several balls"));
}

}  // namespace
}  // namespace runback::rocket_league
