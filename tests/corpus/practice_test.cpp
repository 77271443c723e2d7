#include <iostream>

#include "core/format.hpp"
#include "rocket_league/practice/engine.hpp"
#include "runback/replay.hpp"
#include "support/corpus.hpp"

namespace runback::practice {
namespace {

/// Compares what is written on one tick with the recorded frame, and returns how many bodies that
/// is.
int compare(const Engine& engine, const Writes& writes, const Scenario::Frame& frame) {
  int compared = 0;
  if (writes.ball.body && !frame.balls.empty()) {
    EXPECT_EQ(writes.ball.body, RigidBody(frame.balls[0]));
    ++compared;
  }
  for (const Scenario::Car& car : frame.cars) {
    const Seat seat = engine.playback().seat_of(car.player).value();
    if (seat == engine.seat() && engine.stage() == Stage::playing) continue;
    EXPECT_EQ(writes.cars[seat].body, RigidBody(car));
    EXPECT_EQ(writes.cars[seat].has_flip, car.has_flip);
    EXPECT_TRUE(!car.boost || writes.cars[seat].boost == car.boost);
    ++compared;
  }
  return compared;
}

int play_through(Engine& engine, const Observation& seen) {
  const Playback& playback = engine.playback();
  const auto& frames = playback.scenario().frames;
  int compared = 0;
  const Writes* writes = &engine.tick(seen);
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const Tick due = playback.tick_of_frame(index);
    EXPECT_NEAR(seconds_in(due), frames[index].time, 0.02);
    for (Tick left = due - engine.now(); left > 0; --left) writes = &engine.tick(seen);
    if (engine.now() == due) compared += compare(engine, *writes, frames[index]);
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
      Engine engine{Playback(replay.scenario(moment))};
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
