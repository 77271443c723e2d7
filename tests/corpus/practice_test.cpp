#include <iostream>
#include <map>
#include <ranges>

#include "core/format.hpp"
#include "rocket_league/engine/engine.hpp"
#include "runback/replay.hpp"
#include "support/corpus.hpp"

namespace runback::practice {
namespace {

/// Plays to the end, and compares what is written with each row on that row's own tick. Returns how
/// many rows that was.
int play_through(Engine& engine, const Observation& seen) {
  const Playback& playback = engine.playback();
  const auto& frames = playback.scenario().frames;
  std::map<Tick, std::vector<const Scenario::Ball*>> balls;
  std::map<Tick, std::vector<const Scenario::Car*>> cars;
  for (std::size_t index = 0; index < frames.size(); ++index) {
    EXPECT_NEAR(seconds_in(playback.tick_of_frame(index)), frames[index].time, 0.02);
    for (const auto& ball : frames[index].balls | std::views::take(1))
      balls[playback.tick_of(ball, index)].push_back(&ball);
    for (const auto& car : frames[index].cars) cars[playback.tick_of(car, index)].push_back(&car);
  }

  int compared = 0;
  for (bool goes_on = true; goes_on;
       goes_on = engine.now() < playback.last_tick() && !testing::Test::HasFailure()) {
    const Writes& writes = engine.tick(seen);
    for (const Scenario::Ball* ball : balls[engine.now()]) {
      if (!writes.ball.body) continue;
      EXPECT_EQ(writes.ball.body, RigidBody(*ball));
      ++compared;
    }
    for (const Scenario::Car* car : cars[engine.now()]) {
      const Seat seat = playback.seat_of(car->player).value();
      if (seat == engine.seat() && engine.stage() == Stage::playing) continue;
      EXPECT_EQ(writes.cars[seat].body, RigidBody(*car));
      EXPECT_EQ(writes.cars[seat].has_flip, car->has_flip);
      EXPECT_TRUE(!car->boost || writes.cars[seat].boost == car->boost);
      ++compared;
    }
  }
  return compared;
}

using PracticeCorpus = test::Corpus;

TEST_F(PracticeCorpus, EveryMarkedMomentIsWrittenAsRecorded) {
  int moments = 0;
  int compared = 0;
  for (const auto& path : files("rocket-league", ".replay")) {
    if (rocket_league::read_marks(path).marks.empty()) continue;
    const auto replay = rocket_league::Replay::open(path);
    for (const auto& moment : replay.marked_moments()) {
      SCOPED_TRACE(formatted("{} at {}", path.string(), moment.frame));
      Scenario scenario = replay.scenario(moment);
      scenario.drill.reset();  // so that no aim ends the attempt early
      Engine engine{Playback(scenario)};
      engine.watch();
      compared += play_through(engine, {});
      engine.tick({});
      engine.tick({});
      compared += play_through(engine, {{.boost = true}});
      EXPECT_EQ(engine.stage(), Stage::playing);
      ++moments;
    }
  }
  std::cout << formatted("{} moments, {} bodies compared\n", moments, compared);
  EXPECT_GT(compared, 500 * std::max(moments, 1));
}

}  // namespace
}  // namespace runback::practice
