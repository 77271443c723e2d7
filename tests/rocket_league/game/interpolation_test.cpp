#include "rocket_league/game/interpolation.hpp"

#include "rocket_league/game/geometry.hpp"
#include "support/checks.hpp"

namespace runback {
namespace {

using test::near;

RigidBody in_flight(float t) {
  const Vec3 spin(3, -4, 2);
  const Quat start = to_quaternion({3000, 20000, -9000});
  return {{1000 * t, 0, 500 + (800 * t) - (gravity * t * t / 2)},
          glm::angleAxis(glm::length(spin) * t, glm::normalize(spin)) * start,
          {1000, 0, 800 - (gravity * t)},
          spin};
}

TEST(Interpolation, FollowsFreeFlightAndIsExactAtTheEnds) {
  const RigidBody from = in_flight(0);
  RigidBody to = in_flight(0.2F);
  to.rotation = -to.rotation;  // the same orientation, as the wire may send it
  for (const BodyKind kind : {BodyKind::ball, BodyKind::car}) {
    EXPECT_EQ(interpolate(from, to, 0.2F, 0, kind), from);
    EXPECT_EQ(interpolate(from, to, 0.2F, 0.2F, kind), to);
    const RigidBody body = interpolate(from, to, 0.2F, 0.07F, kind);
    EXPECT_TRUE(near(body.location, in_flight(0.07F).location, 0.01F));
    EXPECT_TRUE(near(body.velocity, in_flight(0.07F).velocity, 0.01F));
    EXPECT_LT(angle_between(body.rotation, in_flight(0.07F).rotation), 1e-3F);
  }
}

TEST(Interpolation, DoesNotBlendABallAcrossABounce) {
  const RigidBody from{.location = {3970, 0, 93}, .velocity = {1000, 0, 0}};
  const RigidBody to{.location = {3958, 0, 93},
                     .velocity = {-600, 0, 0}};  // hit x = 4000 at 0.03 s
  const RigidBody before = interpolate(from, to, 0.1F, 0.02F, BodyKind::ball);
  const RigidBody after = interpolate(from, to, 0.1F, 0.05F, BodyKind::ball);
  EXPECT_EQ(before.velocity, from.velocity);
  EXPECT_EQ(after.velocity, to.velocity);
  EXPECT_TRUE(near(before.location, {3990, 0, 93}, 0.01F));
  EXPECT_TRUE(near(after.location, {3988, 0, 93}, 0.01F));
}

TEST(Interpolation, ARestingBodyWaitsForItsNextRecord) {
  const RigidBody from{{0, 0, 93}};
  const RigidBody to{.location = {30, 0, 95}, .velocity = {2000, 0, 100}};
  EXPECT_EQ(interpolate(from, to, 4, 3, BodyKind::ball), from);
}

TEST(Interpolation, DoesNotSlideAcrossATeleport) {
  const RigidBody from{{0, -4000, 17}};
  EXPECT_EQ(interpolate(from, {{0, 4000, 17}}, 0.1F, 0.05F, BodyKind::car), from);
}

TEST(Interpolation, CoastsOnlyForAMoment) {
  const RigidBody start = in_flight(0);
  EXPECT_TRUE(near(extrapolate(start, 0.1F).location, {100, 0, 580}, 0.01F));
  EXPECT_LT(angle_between(extrapolate(start, 0.1F).rotation, in_flight(0.1F).rotation), 1e-4F);
  EXPECT_EQ(extrapolate(start, 5), extrapolate(start, 50));
}

}  // namespace
}  // namespace runback
