#include "rocket_league/review/situation.hpp"

#include "support/checks.hpp"

namespace runback::rocket_league {
namespace {

TEST(Situation, IsLikeItsMirrorImageAndNotTheOtherEnd) {
  const auto ball_at = [](float x, float y) {
    Situation situation;
    situation.parts[0] = {x, y, 0};
    return situation;
  };
  const Likeness mirrored = likeness_of(ball_at(3'000, 4'000), ball_at(-3'000, 4'000));
  EXPECT_EQ(mirrored.distance, 0);
  EXPECT_TRUE(mirrored.is_mirrored);
  const Likeness other_end = likeness_of(ball_at(3'000, 4'000), ball_at(3'000, -4'000));
  EXPECT_EQ(other_end.distance, 8'000);
  EXPECT_FALSE(other_end.is_mirrored);
}

}  // namespace
}  // namespace runback::rocket_league
