#include <limits>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "runback/scenario.hpp"

namespace runback {
namespace {

TEST(ScenarioWriter, FramesGrowToHoldManyCarsWithTheLongestNumbers) {
  constexpr float longest = -1.17549435e-38F;
  Scenario::Car car;
  car.player = std::numeric_limits<PlayerId>::min();
  car.location = car.velocity = car.angular_velocity = Vec3(longest);
  car.rotation = Quat(longest, longest, longest, longest);
  Scenario scenario;
  scenario.frames.resize(2);
  scenario.frames[1].cars.assign(100, car);

  const auto frames = nlohmann::json::parse(to_json(scenario))["frames"];
  EXPECT_EQ(frames[0]["cars"], nlohmann::json::array());
  ASSERT_EQ(frames[1]["cars"].size(), 100U);
  for (const auto& written : frames[1]["cars"]) {
    EXPECT_EQ(written["player"], car.player);
    EXPECT_EQ(written["quaternion"][3].get<float>(), longest);
  }
}

}  // namespace
}  // namespace runback
