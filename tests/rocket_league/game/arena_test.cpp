#include "rocket_league/game/arena.hpp"

#include <cmath>
#include <numbers>
#include <vector>

#include <gmock/gmock.h>

namespace runback::rocket_league {
namespace {

constexpr float degree = std::numbers::pi_v<float> / 180;

/// A car standing on the surface at `place`, which faces the middle from this bearing and leans
/// this far from the floor.
RigidBody standing(Vec3 place, float bearing, float slope) {
  const Quat rotation = glm::angleAxis(bearing * degree, Vec3(0, 0, 1)) *
                        glm::angleAxis(-slope * degree, Vec3(0, 1, 0));
  return {place + 17.0F * up_of(rotation), rotation};
}

TEST(Arenas, FollowTheWholeNameOfTheMapInAnyCase) {
  EXPECT_EQ(arena_of("stadium_p"), &standard_arena());
  EXPECT_EQ(arena_of("WASTELAND_S_P"), &standard_arena());
  EXPECT_EQ(arena_of("hoopsStreet_p")->name, "hoops");
  EXPECT_EQ(arena_of("ShatterShot_P")->name, "dropshot");
  for (const char* map :
       {"", "Stadium", "Stadium_P2", "Wasteland_P", "NeoTokyo_P", "ARC_P", "ThrowbackStadium_P",
        "KO_Quadron_P", "Labs_4v4_Arena15_EuroStadium_Night_P"}) {
    EXPECT_EQ(arena_of(map), nullptr) << map;
  }
}

TEST(Arenas, EachHasItsOwnWalls) {
  const Arena* const standard = &standard_arena();
  const Arena* const hoops = arena_of("HoopsStadium_P");
  const Arena* const dropshot = arena_of("ShatterShot_P");
  struct Case {
    const Arena* arena;
    Vec3 place;
    float bearing, slope;
  };
  const std::vector<Case> cases{
      {standard, {4096, 0, 900}, 0, 90},     {standard, {0, 6000, 320}, 90, 90},
      {hoops, {2967, 1092, 432}, 0, 90},     {hoops, {2562, 3219, 358}, 45, 90},
      {hoops, {0, 3581, 400}, 90, 90},       {hoops, {2917, 500, 70}, 0, 50},
      {hoops, {2911, 500, 1751}, 0, 135},    {hoops, {0, 0, 1820}, 0, 180},
      {dropshot, {3804, 2594, 666}, 30, 90}, {dropshot, {0, 4592, 609}, 90, 90},
      {dropshot, {5074, 19, 677}, 0, 90},    {dropshot, {2533, 4394, 652}, 60, 90},
      {dropshot, {900, 4520, 110}, 90, 50},  {dropshot, {900, 4473, 1813}, 90, 130}};
  for (const auto& [own, place, bearing, slope] : cases) {
    SCOPED_TRACE(testing::Message() << place.x << ", " << place.y << ", " << place.z);
    const RigidBody car = standing(place, bearing, slope);
    for (const Arena* arena : std::vector<const Arena*>{standard, hoops, dropshot, nullptr}) {
      EXPECT_EQ(touches_ground(car, arena), arena == own);
    }
    EXPECT_TRUE(touches_ground(standing(place * Vec3(-1, 1, 1), 180 - bearing, slope), own));
    EXPECT_TRUE(touches_ground(standing(place * Vec3(1, -1, 1), -bearing, slope), own));
    EXPECT_FALSE(
        touches_ground(standing(place + 60.0F * up_of(car.rotation), bearing, slope), own));
  }
}

TEST(Arenas, AnUnknownOneHasAFloorButNoThirds) {
  EXPECT_TRUE(touches_ground(standing({9000, 9000, 0}, 0, 0), nullptr));
  EXPECT_FALSE(touches_ground(standing({9000, 9000, 60}, 0, 0), nullptr));
  EXPECT_FALSE(touches_ground(standing({9000, 9000, -500}, 0, 0), nullptr));
  EXPECT_EQ(third_line_of(nullptr), std::nullopt);
  EXPECT_EQ(third_line_of(&standard_arena()), 1707);
  EXPECT_EQ(third_line_of(arena_of("HoopsStadium_P")), 1194);
}

TEST(Arenas, OutlinesRunFromTheHalfwayLineAndBackToIt) {
  const auto rounded_outline = [](const char* map) {
    std::vector<long> numbers;
    for (const glm::vec2 corner : half_outline(*arena_of(map))) {
      numbers.insert(numbers.end(), {std::lround(corner.x), std::lround(corner.y)});
    }
    return numbers;
  };
  EXPECT_THAT(rounded_outline("Park_P"), testing::ElementsAre(4096, 0, 4096, 3968, 2944, 5120,
                                                              -2944, 5120, -4096, 3968, -4096, 0));
  EXPECT_THAT(rounded_outline("ShatterShot_P"),
              testing::ElementsAre(5302, 0, 2651, 4592, -2651, 4592, -5302, 0));
}

}  // namespace
}  // namespace runback::rocket_league
