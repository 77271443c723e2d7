#include <array>

#include "rocket_league/game/geometry.hpp"
#include "support/checks.hpp"
#include "support/property.hpp"

namespace runback {
namespace {

using test::any_within;

constexpr float one_unit = 1e-4F;  // of a rotator, in radians

struct Known {
  std::array<float, 4> xyzw;
  Rotator rotator;
};

TEST(Rotation, MatchesTheGamesConventions) {
  constexpr float h = 0.70710678F;  // NOLINT(modernize-use-std-numbers)
  const std::vector<Known> table{
      {{0, 0, 0, 1}, {0, 0, 0}},
      {{0, 0, h, h}, {0, 16384, 0}},
      {{0, 0, 1, 0}, {0, -32768, 0}},
      {{0, -0.38268343F, 0, 0.92387953F}, {8192, 0, 0}},
      {{-h, 0, 0, h}, {0, 0, 16384}},
      {{1, 0, 0, 0}, {0, 0, -32768}},
      {{0, 1, 0, 0}, {0, -32768, -32768}},
      {{0.5F, 0.5F, 0.5F, 0.5F}, {0, 16384, -16384}},
      {{0.18257419F, 0.36514837F, 0.54772256F, 0.73029674F}, {-3545, 14904, -8192}},
      {{-0.0001F, 0, 0, 1}, {0, 0, 2}},
      {{0, -h, 0, h}, {16384, 0, 0}},
      {{0.5F, -0.5F, 0.5F, 0.5F}, {16384, 16384, 0}},
      {{0.5F, 0.5F, -0.5F, 0.5F}, {-16384, -16384, 0}}};
  for (const auto& [q, rotator] : table) {
    const Quat rotation(q[3], q[0], q[1], q[2]);
    EXPECT_EQ(to_rotator(rotation), rotator) << testing::PrintToString(q);
    EXPECT_LT(angle_between(to_quaternion(rotator), rotation), one_unit)
        << testing::PrintToString(q);
  }
}

Rotator any_rotator(std::int16_t pitch) {
  return {pitch, any_within<std::int16_t>(-32768, 32767), any_within<std::int16_t>(-32768, 32767)};
}

TEST(Rotation, RotatorSurvivesTheRoundTrip) {
  EXPECT_TRUE(rc::check([] {
    const Rotator rotator = any_rotator(any_within<std::int16_t>(-16300, 16300));
    RC_ASSERT(to_rotator(to_quaternion(rotator)) == rotator);
  }));
}

TEST(Rotation, OrientationSurvivesAtAndNearThePoles) {
  EXPECT_TRUE(rc::check([] {
    const int pitch = *rc::gen::element(1, -1) * (16384 - *rc::gen::element(0, 0, 0, 1, 2, 10, 83));
    const Quat rotation = to_quaternion(any_rotator(static_cast<std::int16_t>(pitch)));
    RC_ASSERT(angle_between(to_quaternion(to_rotator(rotation)), rotation) < 2 * one_unit);
  }));
}

TEST(Rotation, AnyQuaternionSurvivesTheRoundTrip) {
  EXPECT_TRUE(rc::check([] {
    const auto part = [] { return static_cast<float>(any_within(-1000, 1000)) + 0.5F; };
    const Quat rotation{part(), part(), part(), part()};  // of any length
    RC_ASSERT(angle_between(to_quaternion(to_rotator(rotation)), rotation) < 2 * one_unit);
  }));
}

}  // namespace
}  // namespace runback
