#include "rocket_league/motion/motion.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "rocket_league/engine/playback.hpp"
#include "runback/replay.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

/// By tick: a ball that flies by the game's own step, and bounces once.
std::vector<RigidBody> bouncing_ball() {
  std::vector<RigidBody> states{{.location = {0, 0, 600}, .velocity = {900, 400, 100}}};
  while (states.size() <= 240) {
    RigidBody ball = states.back();
    ball.velocity =
        ball.velocity * std::pow(0.97F, tick_seconds) - Vec3{0, 0, gravity * tick_seconds};
    if (ball.location.z < 100 && ball.velocity.z < 0) ball.velocity *= Vec3{0.8F, 0.8F, -0.6F};
    ball.location += ball.velocity * tick_seconds;
    states.push_back(ball);
  }
  return states;
}

int sent_tick(int frame) {
  constexpr std::array delays{0, 2, 3, 0, 1, 3, 2};
  return 4 * frame - delays[static_cast<std::size_t>(frame) % delays.size()];
}

Buffer replay_of(const std::vector<RigidBody>& states, int frames) {
  test::Scene scene;
  const auto ball = scene.add_ball(states[0]);
  for (int frame = 1; frame < frames; ++frame) {
    scene.next_frame();
    scene.move(ball, states[static_cast<std::size_t>(sent_tick(frame))]);
  }
  return scene.finish();
}

TEST(Motion, FindsEachTickAndTheBounceBetweenRecords) {
  const std::vector<RigidBody> truth = bouncing_ball();
  const Match match = read_match(replay_of(truth, 60));
  Motion motion(match);
  const BallTrack& ball = match.ball_tracks.at(0);
  for (int frame = 0; frame < 60; ++frame)
    EXPECT_EQ(motion.body_on(ball, frame).tick, sent_tick(frame));
  for (int tick = 0; tick < 230; ++tick) {
    const RigidBody body = motion.body_at(ball, tick / 4, static_cast<float>(tick)).body;
    const RigidBody& expected = truth[static_cast<std::size_t>(tick)];
    EXPECT_TRUE(test::near(body.location, expected.location, 0.1F)) << tick;
    EXPECT_TRUE(test::near(body.velocity, expected.velocity, 8)) << tick;
  }
}

TEST(Motion, FromThePastDoesNotChangeWithWhatFollows) {
  const std::vector<RigidBody> truth = bouncing_ball();
  const Match whole = read_match(replay_of(truth, 60));
  Motion causal(whole, Gaps::from_past);
  for (int frame = 1; frame < 59; ++frame) {
    const Match cut = read_match(replay_of(truth, frame + 1));
    const auto tick = static_cast<float>(4 * frame + 1);
    EXPECT_EQ(causal.body_at(whole.ball_tracks[0], frame, tick).body,
              Motion(cut, Gaps::from_past).body_at(cut.ball_tracks[0], frame, tick).body);
  }
}

TEST(Motion, PracticePlaysByTicksUnlessAnEditContradictsThem) {
  const std::vector<RigidBody> truth = bouncing_ball();
  Scenario scenario = Replay::from_bytes(replay_of(truth, 60)).scenario({59}, {.first_frame = 0});
  const practice::Playback playback(scenario);
  for (int tick = 0; tick < 230; ++tick) {
    EXPECT_TRUE(test::near(playback.ball(tick).value().location,
                           truth[static_cast<std::size_t>(tick)].location, 0.1F));
  }
  for (Scenario::Frame& frame : scenario.frames) frame.time *= 2;
  EXPECT_EQ(practice::Playback(scenario).ball(80), RigidBody(scenario.frames[10].balls[0]));
}

}  // namespace
}  // namespace runback::rocket_league
