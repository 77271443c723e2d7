#include "rocket_league/engine/engine.hpp"

#include "rocket_league/engine/words.hpp"
#include "support/allocations.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::practice {
namespace {

using test::add_event;
using test::drill;

constexpr Observation idle{};
constexpr Observation pressing{{.throttle = 1}};

/// Gives a fresh input, and waits out the lead-in. Returns the writes of the attempt's first tick.
const Writes& begin_attempt(Engine& engine) {
  engine.tick(idle);
  const Writes& writes = engine.tick(pressing);
  while (engine.ticks_to_hand_over()) engine.tick(pressing);
  return writes;
}

Engine playing(const Scenario& scenario) {
  Engine engine{Playback(scenario)};
  begin_attempt(engine);
  return engine;
}

/// The first tick whose writes satisfy the condition.
Tick first_tick(Engine& engine, auto condition, const Observation& seen = idle) {
  for (int ticks = 0; ticks < 2'000; ++ticks) {
    if (condition(engine.tick(seen))) return engine.now();
  }
  return -1;
}

bool frees_ball(const Writes& writes) {
  return !writes.ball.body;
}

TEST(Engine, HoldsUntilAFreshInput) {
  Engine engine{Playback(drill())};
  engine.set_options({.lead_in = false});
  for (int tick = 0; tick < 10; ++tick) engine.tick(pressing);
  const Writes& held = engine.tick({{.steer = 0.05F}});
  EXPECT_EQ(engine.stage(), Stage::held);
  EXPECT_EQ(held.ball.body->location.y, 1'000);
  EXPECT_EQ(held.cars[0].body->velocity, Vec3(0));
  EXPECT_EQ(held.cars[0].controls, Controls{});

  const Writes& released = engine.tick({{.jump = true}});
  EXPECT_EQ(released.cars[0].body, RigidBody(drill().frames[30].cars[0]));
  EXPECT_EQ(released.cars[0].boost, 65);
  EXPECT_EQ(released.cars[0].controls, std::nullopt);
  EXPECT_EQ(engine.tick(idle).cars[0].body, std::nullopt);
  EXPECT_EQ(engine.counts(), (Counts{1, 0}));
}

TEST(LeadIn, CountsFromThreeWhileTheCarDrivesItself) {
  Scenario scenario = drill();
  scenario.takeover.time = 2;
  Engine engine{Playback(scenario)};
  engine.tick(idle);
  std::string shown;
  for (const Writes& writes = engine.tick(pressing); engine.ticks_to_hand_over();
       engine.tick({{.steer = -1}})) {
    shown += headline(engine);
    EXPECT_EQ(writes.cars[0].body, engine.playback().car(0, engine.now())->body);
    EXPECT_EQ(writes.cars[0].controls->steer, 0.25F);
    EXPECT_EQ(engine.counts().attempts, 0);
  }
  EXPECT_EQ(shown, std::string(60, '3') + std::string(60, '2') + std::string(60, '1'));
  EXPECT_EQ(std::pair(engine.stage(), engine.now()), std::pair(Stage::playing, 240));
  EXPECT_EQ(engine.counts().attempts, 1);
}

TEST(LeadIn, HandsOverInTheStateOfAStartWithoutIt) {
  Scenario scenario = drill();
  scenario.takeover.time = 1.5;
  const auto state_of = [](const CarWrite& car) {
    return std::tuple(car.body, car.controls, car.boost, car.has_flip, car.timers.has_value());
  };
  for (Options options : {Options{}, Options{.mirror = true, .variation = 1, .seed = 5}}) {
    Engine with(Playback(scenario), {.sets_timers = true});
    Engine without(Playback(scenario), {.sets_timers = true});
    with.set_options(options);
    options.lead_in = false;
    without.set_options(options);
    without.tick(idle);
    const Writes& wanted = without.tick(pressing);

    with.tick(idle);
    const Writes& got = with.tick(pressing);
    ASSERT_TRUE(with.ticks_to_hand_over());
    // A host's step may pass the start.
    while (with.ticks_to_hand_over()) with.tick({.ticks = 7});
    EXPECT_EQ(std::pair(with.stage(), with.now()), std::pair(Stage::playing, without.now()));
    EXPECT_EQ(got.ball.body, wanted.ball.body);
    for (Seat seat = 0; seat < 3; ++seat)
      EXPECT_EQ(state_of(got.cars[seat]), state_of(wanted.cars[seat]));
    EXPECT_TRUE(got.reset_pads);
    ASSERT_EQ(got.pads.size(), 1U);
    EXPECT_EQ(got.pads[0].location, wanted.pads.at(0).location);
  }
}

TEST(LeadIn, IsLeftOutForASlowCarAndCostsNothingToBreakOff) {
  Scenario scenario = drill();
  Engine fast{Playback(scenario)};
  fast.tick(idle);
  fast.tick(pressing);
  fast.step(60);
  EXPECT_EQ(std::pair(fast.stage(), fast.start()), std::pair(Stage::held, 180));
  EXPECT_EQ(fast.take_result(), std::nullopt);

  scenario.frames[30].cars[0].velocity.y = 400;
  Engine slow{Playback(scenario)};
  slow.tick(idle);
  slow.tick(pressing);
  EXPECT_EQ(slow.stage(), Stage::playing);
}

TEST(Engine, FreesTheBallBeforeTheRecordedTouchOrTheGoalLine) {
  Scenario scenario = drill();
  Engine engine = playing(scenario);
  EXPECT_EQ(first_tick(engine, frees_ball), 360 - 8);

  scenario.events[0].player = 2;
  add_event(scenario, {120, EventType::goal});
  engine = playing(scenario);
  EXPECT_EQ(first_tick(engine, frees_ball), 480 - 11);
  engine.step(1'000);
  EXPECT_EQ(engine.now(), 480 - 12);
}

TEST(Engine, FreesACarJustBeforeContactAndKeepsItsInputs) {
  Scenario scenario = drill();
  add_event(scenario, {75, EventType::touch, 2});
  Engine engine = playing(scenario);
  Observation in_the_way;
  in_the_way.cars[0] = {{{1'500, 2'005, 17}, to_quaternion({0, -16'384, 0})}};
  const Tick freed =
      first_tick(engine, [](auto& writes) { return !writes.cars[1].body; }, in_the_way);
  EXPECT_EQ(freed, 213);  // 230 uu short of it, and nose to nose 80
  const Writes& later = engine.tick(idle);
  EXPECT_FALSE(later.cars[1].body);
  EXPECT_EQ(later.cars[1].controls->throttle, 1);
  EXPECT_TRUE(later.cars[2].body);
  EXPECT_EQ(first_tick(engine, frees_ball), 300 - 8);
}

TEST(Engine, DemolishedCarsLeaveAndReturn) {
  Scenario scenario = drill();
  for (std::size_t frame = 40; frame < 60; ++frame) scenario.frames[frame].cars.pop_back();
  Engine engine = playing(scenario);
  EXPECT_EQ(first_tick(engine, [](auto& writes) { return writes.cars[2].hidden; }), 160);
  EXPECT_EQ(first_tick(engine, [](auto& writes) { return !writes.cars[2].hidden; }), 240);

  engine.step(60);
  engine.choose(2);
  EXPECT_EQ(engine.now(), 156);  // the nearest frame with that car

  scenario.takeover.time = 0;
  engine = playing(scenario);
  Observation demolition;
  demolition.events[1].demolished = true;
  EXPECT_TRUE(engine.tick(demolition).cars[1].hidden);
  EXPECT_EQ(first_tick(engine, [](auto& writes) { return !writes.cars[1].hidden; }), 361);
}

TEST(Engine, CoastsAfterTheRecordingThenTimesOutAndRetries) {
  Engine engine = playing(drill());
  EXPECT_EQ(first_tick(engine, [](auto& writes) { return !writes.cars[1].body; }), 481);
  EXPECT_EQ(engine.tick(idle).cars[1].controls, Controls{});
  EXPECT_EQ(first_tick(engine, [&](auto&) { return engine.stage() == Stage::finished; }),
            480 + 360);
  EXPECT_EQ(engine.last_verdict()->outcome, Outcome::timeout);
  EXPECT_EQ(first_tick(engine, [&](auto&) { return engine.stage() == Stage::held; }), 120);
}

TEST(Engine, CountsOnlyTheOwnTeamsGoalsAndEachOnce) {
  Engine engine = playing(drill());
  engine.set_options({.auto_retry = false, .speed = 0.5F});
  EXPECT_EQ(engine.tick(idle).game_speed, 0.5F);
  Observation scores{.scoring_team = 0, .ball = RigidBody{}};
  scores.events[0].touched_ball = true;
  for (int tick = 0; tick < 500; ++tick) engine.tick(scores);
  EXPECT_EQ(engine.stage(), Stage::finished);
  EXPECT_EQ(engine.tick(idle).game_speed, 1);

  engine.choose(2);
  begin_attempt(engine);
  engine.tick({.scoring_team = 0});
  EXPECT_EQ(engine.last_verdict()->outcome, Outcome::conceded);
  EXPECT_EQ(engine.counts(), (Counts{2, 1}));
}

TEST(Engine, TakesTheFlipAwayWhenItsTimeIsUpUnlessTheCarLands) {
  Scenario scenario = drill();
  for (std::size_t frame = 15; frame <= 120; ++frame) {
    Scenario::Car& car = scenario.frames[frame].cars[0];
    car.jumped = true;
    car.jumping = frame < 18;
    car.has_flip = frame < 45;  // the recorded player flips
    car.seconds_since_jump = static_cast<float>(frame - 15) / 30;
  }
  const auto loses_flip = [](auto& writes) { return !writes.cars[0].has_flip.value_or(true); };
  Engine engine = playing(scenario);
  EXPECT_EQ(first_tick(engine, loses_flip), 18 * 4 + 150);

  engine = playing(scenario);
  Observation landed;
  landed.cars[0] = {{}, true};
  EXPECT_EQ(first_tick(engine, loses_flip, landed), -1);
  engine.step(120);
  EXPECT_TRUE(loses_flip(engine.tick(idle)));
}

TEST(Engine, MirrorsEveryQuantity) {
  Scenario scenario = drill();
  scenario.frames[30].cars[1] = {
      {{{1, 2, 3}, to_quaternion({3'000, 5'000, 7'000}), {4, 5, 6}, {0.1F, 0.2F, 0.3F}}},
      2,
      50,
      1,
      0.5F};
  Engine engine{Playback(scenario)};
  engine.set_options({.mirror = true});
  const Writes& writes = begin_attempt(engine);
  const RigidBody& body = *writes.cars[1].body;
  EXPECT_EQ(body.location, Vec3(-1, 2, 3));
  EXPECT_EQ(body.velocity, Vec3(-4, 5, 6));
  EXPECT_EQ(body.angular_velocity, Vec3(0.1F, -0.2F, -0.3F));
  EXPECT_EQ(to_rotator(body.rotation), (Rotator{3'000, 32'768 - 5'000, -7'000}));
  EXPECT_EQ(writes.cars[1].controls->steer, -0.5F);
  EXPECT_EQ(writes.pads.at(0).location.x, -3'584);
}

TEST(Engine, StartsWithThePadsAsTheyWereAtThatMoment) {
  Scenario scenario = drill();
  scenario.pads.push_back({1, {0, 1'024, 70}, false});
  add_event(scenario, {.frame = 70, .type = EventType::pickup, .player = 2, .pad = 1});
  Engine engine{Playback(scenario)};
  EXPECT_EQ(engine.tick(idle).pads.at(0).location.x, 3'584);
  engine.step(180);
  const Writes& writes = engine.tick(idle);
  EXPECT_TRUE(writes.reset_pads);
  ASSERT_EQ(writes.pads.size(), 1U);
  EXPECT_EQ(writes.pads[0].location.y, 1'024);
  begin_attempt(engine);
  EXPECT_EQ(first_tick(engine, [](auto& later) { return !later.pads.empty(); }), 280 + 480);
}

TEST(Engine, ParksTheBallWhileTheRecordingHasNone) {
  Scenario scenario = drill();
  for (auto& frame : scenario.frames) frame.balls.clear();
  Engine engine = playing(scenario);
  EXPECT_EQ(first_tick(engine, [](auto& writes) { return !writes.ball.hidden; }), -1);
}

TEST(Engine, AllocatesNothingInAnyStage) {
  const std::size_t at_first = test::allocations();
  Engine engine{Playback(drill())};
  const std::size_t when_built = test::allocations();
  engine.watch();
  for (int tick = 0; tick < 3'000; ++tick) engine.tick(tick % 2 == 0 ? idle : pressing);
  EXPECT_EQ(test::allocations(), when_built);
  EXPECT_GT(when_built, at_first);
  EXPECT_EQ(engine.counts().attempts, 3);
}

TEST(Engine, AllocatesNothingToWeighAnAttempt) {
  Scenario scenario = drill();
  scenario.drill = {MomentKind::whiff, "A drill"};
  Engine engine{Playback(scenario)};
  Observation seen{.ball = RigidBody{}};
  seen.cars[0] = seen.cars[1] = seen.cars[2] = SeenCar{{{0, 500, 17}}};
  seen.events[0].touched_ball = seen.events[2].touched_ball = true;
  const std::size_t when_built = test::allocations();
  begin_attempt(engine);
  while (engine.stage() == Stage::playing) engine.tick(seen);
  EXPECT_EQ(test::allocations(), when_built);
  EXPECT_NE(engine.last_verdict()->surplus, 0);
}

}  // namespace
}  // namespace runback::practice
