// The whole way from damaged bytes to JSON and back, mostly for the sanitizers to watch.

#include <random>

#include "runback/replay.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

Buffer eventful_replay() {
  test::Scene scene;
  const auto ball = scene.add_ball({{0, -2850, 93}});
  scene.wait(0.3F, [&](float t) {
    scene.move(ball, {.location = {t, -2850, 93}, .velocity = {0, 9000 * t, 0}});
    scene.set_inputs(scene.blue_car, t, t);
  });
  scene.take_pad(1, scene.blue_car);
  scene.hit(ball, 0);
  scene.set_active(scene.blue_car.dodge, true);
  scene.replay().set(scene.blue_car.actor, "TAGame.RBActor_TA:WeldedInfo",
                     wire::Welded{wire::Ref::to(ball)});
  scene.demolish(scene.orange_car, scene.blue_car);
  scene.next_frame();
  scene.credit(scene.blue, "MatchSaves");
  scene.score(scene.blue);
  scene.next_frame(7);
  scene.mark();
  return scene.finish();
}

TEST(Damage, GivesAnErrorOrAWarningAndNeverAnInvalidScenario) {
  const Buffer original = eventful_replay();
  const Bytes stream = wire::read_container(original).stream;
  const auto stream_end = static_cast<std::size_t>(stream.data() - original.data()) + stream.size();
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): failures must repeat
  int survived = 0;
  for (int round = 0; round < 1500; ++round) {
    Buffer file = original;
    // Mostly before the name tables, where a change seldom matters.
    char& byte = file[random() % (round % 4 == 0 ? file.size() : stream_end + 40)];
    byte = static_cast<char>(byte ^ 1 << random() % 8);

    std::optional<Replay> replay;
    if (test::error_of([&] { replay = Replay::from_bytes(file); }) != "(no error)" || !replay)
      continue;
    ++survived;
    const Summary summary = replay->summary();
    ASSERT_THAT(summary.warnings, testing::Contains(testing::ContainsRegex("checksum|cut short")))
        << round;
    replay->marked_moments();
    const int frame = summary.frames * 5 / 6;
    const auto holds_it = [&](FrameRange range) { return range.contains(frame); };
    if (summary.frames == 0 || std::ranges::any_of(summary.missing, holds_it)) continue;
    const Scenario scenario = replay->scenario({frame}, {.before = 0.04});
    ASSERT_EQ(test::error_of([&] { parse_scenario(to_json(scenario)); }), "(no error)") << round;
  }
  EXPECT_GT(survived, 300);
}

}  // namespace
}  // namespace runback::rocket_league
