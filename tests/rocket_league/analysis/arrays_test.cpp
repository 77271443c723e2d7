#include "rocket_league/analysis/arrays.hpp"

#include <random>
#include <ranges>

#include "rocket_league/motion/states.hpp"
#include "support/checks.hpp"
#include "support/property.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

struct Dice {
  bool chance(unsigned one_in) { return random() % one_in == 0; }
  float up_to(unsigned most) { return static_cast<float>(random() % most); }
  RigidBody body() {
    return {{up_to(200), up_to(200), 17 + up_to(40)},
            {1, 0, 0, 0},
            {up_to(900), 20, up_to(150)},
            {0, 0, up_to(4)}};
  }

  std::mt19937 random;
};

void drive_erratically(test::Scene& scene, const test::Scene::Car& car, Dice& dice) {
  if (dice.chance(3)) scene.move(car.actor, dice.body());
  if (dice.chance(4)) scene.set_active(car.jump, dice.chance(2));
  if (dice.chance(9)) scene.set_active(car.dodge, dice.chance(2));
  if (dice.chance(4)) scene.set_active(car.boost, dice.chance(2));
  if (dice.chance(9)) scene.set_boost(car, dice.up_to(100));
}

/// Play with gaps in its records. The frames after `last_shared` follow `future`.
Buffer erratic_replay(unsigned past, int last_shared, unsigned future) {
  test::Scene scene;
  const auto ball = scene.add_ball({{0, 0, 93}});
  Dice dice{std::mt19937(past)};
  while (scene.frame() < 40) {
    if (scene.frame() == last_shared) dice.random.seed(future);
    scene.next_frame();
    for (const auto& car : {scene.blue_car, scene.orange_car}) drive_erratically(scene, car, dice);
    if (dice.chance(3)) scene.move(ball, dice.body());
    if (dice.chance(60)) scene.demolish(scene.orange_car, scene.blue_car);
    if (dice.chance(60)) scene.set_state(dice.chance(2) ? "Active" : "PostGoalScored");
  }
  return scene.finish();
}

std::vector<float> observations_before(int frame, const Buffer& replay, Gaps gaps,
                                       std::optional<double> fps) {
  const Match match = read_match(replay);
  const auto arrays = arrays_of(match, {fps, 1, false, gaps == Gaps::from_past});
  const auto named = [&](std::string_view name) -> auto& {
    return std::ranges::find(arrays, name, &NamedArray::name)->array;
  };
  const auto frames = std::get<Array<std::int64_t>>(named("frame")).values();
  const auto& all = std::get<Array<float>>(named("observations"));
  const auto rows = std::ranges::lower_bound(frames, frame) - frames.begin();
  return {all.values().begin(), all.values().begin() + rows * 2 * std::ssize(all.features())};
}

TEST(Arrays, CausalObservationsDoNotDependOnLaterFrames) {
  EXPECT_TRUE(rc::check([](unsigned past, bool resampled) {
    const int last_shared = test::any_within(1, 35);
    const auto fps = resampled ? std::optional(47.0) : std::nullopt;
    const auto with_future = [&](unsigned future) {
      return observations_before(last_shared + 1, erratic_replay(past, last_shared, future),
                                 Gaps::from_past, fps);
    };
    RC_ASSERT(with_future(1) == with_future(2));
  }));
}

TEST(Arrays, OtherObservationsDo) {
  const auto leaks = [](unsigned past) {
    const auto with_future = [&](unsigned future) {
      return observations_before(6, erratic_replay(past, 5, future), Gaps::from_both_sides, {});
    };
    return with_future(1) != with_future(2);
  };
  EXPECT_GT(std::ranges::count_if(std::views::iota(0U, 10U), leaks), 5);
}

}  // namespace
}  // namespace runback::rocket_league
