// Verdicts and advice, on made-up plays. tests/python/test_fairness.py tries them in physics.

#include "rocket_league/engine/advice.hpp"
#include "rocket_league/engine/words.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::practice {
namespace {

using testing::EndsWith;

constexpr Vec3 upfield{0, 1'500, 0};
constexpr Vec3 at_own_goal{0, -4'500, 93};

/// The recorded play goes badly: the ball rolls to blue's goal, and blue's cars are behind it.
Scenario mistake(MomentKind kind) {
  Scenario scenario = test::drill();
  scenario.drill = {kind, "A drill"};
  for (Scenario::Frame& frame : scenario.frames) {
    Scenario::Ball& ball = frame.balls[0];
    ball.location.y *= -1;
    ball.velocity.y *= -1;
    frame.cars[2].location = ball.location + Vec3{0, 300, -76};
  }
  return scenario;
}

Engine attempt_at(const Scenario& scenario, const Options& options = {}) {
  Engine engine(Playback(scenario), {.reports_goals = false});
  engine.set_options(options);
  engine.begin_at_once();
  engine.tick({});
  return engine;
}

/// The ball lies still until the first touch, and then moves at a steady pace.
struct Attempted {
  Vec3 place{0, 0, 93};
  Vec3 velocity{0};
  std::vector<std::pair<Tick, Seat>> touches{{360, 0}};
  Seat follower = 0;  ///< this car stays with the ball, and the other side's is far away
};

Engine after(const Scenario& scenario, const Attempted& play, const Options& options = {}) {
  Engine engine = attempt_at(scenario, options);
  Observation seen;
  RigidBody& ball = seen.ball.emplace(RigidBody{.location = play.place});
  while (engine.stage() == Stage::playing) {
    seen.events = {};
    for (const auto& [tick, seat] : play.touches) {
      if (tick != engine.now() + 1) continue;
      seen.events[seat].touched_ball = true;
      ball.velocity = play.velocity;
    }
    seen.cars[0] = seen.cars[2] = SeenCar{{{3'500, 0, 17}}};
    seen.cars[play.follower] = SeenCar{{.location = {ball.location.x, ball.location.y - 200, 17},
                                        .rotation = to_quaternion({0, 16'384, 0}),
                                        .velocity = ball.velocity}};
    engine.tick(seen);
    ball.location += ball.velocity * tick_seconds;
  }
  return engine;
}

std::string_view headline_after(MomentKind kind, const Attempted& play) {
  return headline(after(mistake(kind), play));
}

std::string advice_of(const Engine& engine) {
  return advice_for(engine, engine.last_verdict().value());
}

TEST(Judge, EachKindHasItsOwnSuccess) {
  using enum MomentKind;
  EXPECT_EQ(headline_after(conceded, {at_own_goal, upfield}), "Saved!");
  EXPECT_EQ(headline_after(save, {at_own_goal, -upfield}), "Goal against");
  EXPECT_EQ(headline_after(missed, {{0, 4'500, 93}, upfield}), "Scored!");
  EXPECT_EQ(headline_after(missed, {.velocity = -upfield}), "Missed");
  EXPECT_EQ(headline_after(kickoff, {.velocity = upfield}), "Kickoff won!");
  EXPECT_EQ(headline_after(fifty, {.velocity = -upfield}), "50-50 lost");
  EXPECT_EQ(headline_after(fifty, {}), "Out of time");
  EXPECT_EQ(headline_after(giveaway, {}), "Kept it!");
  EXPECT_EQ(headline_after(whiff, {}), "Hit!");
  EXPECT_EQ(status_lines(after(mistake(save), {at_own_goal, upfield})).at(3), "1 attempt, 1 save");
}

TEST(Judge, ATeammatesGoalCountsOnlyAfterThePlayersTouch) {
  const Scenario scenario = mistake(MomentKind::scored);
  const Engine alone = after(scenario, {{0, 4'500, 93}, upfield, {{360, 1}}});
  EXPECT_EQ(alone.counts(), (Counts{1, 0}));
  EXPECT_EQ(headline(alone), "Not your goal");
  EXPECT_EQ(status_lines(alone).back(), "Grade F. The ball went in without you.");

  const Engine assisted = after(scenario, {{0, 4'500, 93}, upfield, {{340, 0}, {360, 1}}});
  EXPECT_EQ(assisted.counts(), (Counts{1, 1}));
  EXPECT_EQ(status_lines(assisted).back(),
            "Grade A. You hit the ball at 54 km/h, 0.2 s sooner than in the match.");
}

TEST(Judge, ASetUpTouchDoesNotEndAWhiffOrAnAerial) {
  for (const MomentKind kind : {MomentKind::whiff, MomentKind::aerial}) {
    Scenario scenario = mistake(kind);
    scenario.events.insert(scenario.events.begin(), {{45, EventType::touch, 0}, 1.5});
    const Engine set_up = after(scenario, {.place = {0, 0, 600}, .touches = {{180, 0}}});
    EXPECT_EQ(headline(set_up), "Out of time");
    EXPECT_EQ(set_up.now(), 360 + 300);
    const Engine hit = after(scenario, {.place = {0, 0, 600}, .touches = {{180, 0}, {360, 0}}});
    EXPECT_EQ(headline(hit), "Hit!");
  }
}

TEST(Judge, AnAerialNeedsATouchInTheAir) {
  const Engine low = after(mistake(MomentKind::aerial), {});
  EXPECT_EQ(low.counts(), (Counts{1, 0}));
  EXPECT_EQ(advice_of(low), "You touched the ball, but not high in the air.");
}

TEST(Judge, APassToTheOpponentsFails) {
  for (const MomentKind kind : {MomentKind::giveaway, MomentKind::whiff}) {
    for (const Attempted& pass :
         {Attempted{.touches = {{360, 0}, {420, 2}}}, Attempted{.follower = 2}}) {
      const Engine engine = after(mistake(kind), pass);
      EXPECT_EQ(headline(engine), "Given away");
      EXPECT_EQ(grade_of(engine.last_verdict().value()), "D");
      EXPECT_THAT(advice_of(engine), EndsWith("but it went to the opponents."));
    }
  }
}

TEST(Judge, AParkedOpponentIsNotFirstToTheBall) {
  const Scenario scenario = mistake(MomentKind::whiff);
  EXPECT_EQ(headline(after(scenario, {.follower = 2}, {.opponents = Others::none})), "Hit!");
}

TEST(Judge, APlayThatGainsLessThanTheRecordingFails) {
  Scenario good = mistake(MomentKind::whiff);
  for (Scenario::Frame& frame : good.frames) {
    frame.balls[0].location.y *= -1;
    frame.balls[0].velocity.y *= -1;
  }
  const Engine engine = after(good, {});
  EXPECT_EQ(engine.counts(), (Counts{1, 0}));
  EXPECT_THAT(advice_of(engine), EndsWith("but your team got too little out of it."));
}

/// The car drives up the field, and comes no nearer to the ball than this. Its right is -x.
std::string advice_on_missing(Vec3 ball_from_car, bool mirror) {
  Engine engine = attempt_at(mistake(MomentKind::whiff), {.mirror = mirror});
  const Vec3 car{1'000, 0, 500};
  Observation seen{.ball = RigidBody{.location = car + ball_from_car}};
  seen.cars[0] = SeenCar{{car, to_quaternion({0, 16'384, 0}), {0, 1'000, 0}}};
  while (engine.stage() == Stage::playing) engine.tick(seen);
  return advice_of(engine);
}

// The player sees the mirrored field, so left stays their left.
TEST(Advice, SaysOnWhichSideTheBallWasMissed) {
  for (const bool mirror : {false, true}) {
    EXPECT_EQ(advice_on_missing({-335, 0, 0}, mirror), "You were 2.0 m too far to the left.");
    EXPECT_EQ(advice_on_missing({335, 0, 0}, mirror), "You were 2.0 m too far to the right.");
    EXPECT_EQ(advice_on_missing({0, 0, 330}, mirror), "You were 2.0 m too low.");
    EXPECT_EQ(advice_on_missing({0, 0, -290}, mirror), "You were 2.0 m too high.");
    EXPECT_EQ(advice_on_missing({0, 465, 0}, mirror), "You were about 0.30 s late.");
    EXPECT_EQ(advice_on_missing({0, -438, 0}, mirror), "You were about 0.30 s early.");
  }
}

}  // namespace
}  // namespace runback::practice
