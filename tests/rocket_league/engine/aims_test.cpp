// Hosts, variation and workouts. tests/python/test_rehearsal.py tries them in physics.

#include "rocket_league/engine/words.hpp"
#include "rocket_league/workouts/workout.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::practice {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Engine begun(MomentKind kind, const Host& host = {}, const Options& options = {}) {
  Scenario scenario = test::drill();
  scenario.drill = {kind, "A drill"};
  Engine engine(Playback(scenario), host);
  engine.set_options(options);
  engine.begin_at_once();
  engine.tick({});
  return engine;
}

TEST(Aims, AnAttemptThatIsBrokenOffFailsOnce) {
  Engine engine = begun(MomentKind::whiff);
  EXPECT_EQ(engine.take_result(), std::nullopt);
  engine.retry();
  EXPECT_EQ(engine.take_result(), false);
  engine.retry();
  EXPECT_EQ(engine.take_result(), std::nullopt);
}

TEST(Hosts, SeveralTicksAtOnceReachTheSameStateAndMissNoPad) {
  Engine engine = begun(MomentKind::mark);
  std::size_t returned = 0;
  while (engine.now() < 300) returned += engine.tick({.ticks = 7}).pads.size();
  EXPECT_EQ(returned, 1U);
  const Writes& writes = engine.tick({.ticks = 7});
  EXPECT_EQ(writes.ball.body, engine.playback().ball(engine.now()));
}

TEST(Hosts, GetOnlyWhatTheyCanWriteAndTheRestIsSaid) {
  Scenario scenario = test::drill();
  scenario.frames[30].cars[0].on_ground = false;
  scenario.frames[30].cars[0].flip_direction = {0.6F, 0.8F};
  Engine poor(Playback(scenario), {.sets_pads = false, .sets_flips = false});
  const Writes& writes = poor.tick({});
  EXPECT_TRUE(writes.pads.empty() && !writes.cars[0].has_flip && !writes.cars[0].timers);
  EXPECT_THAT(what_is_left_out(poor),
              ElementsAre(HasSubstr("resumed"), HasSubstr("a flip"), HasSubstr("pads")));

  Engine rich(Playback(scenario), {.sets_timers = true});
  rich.set_options({.mirror = true});
  EXPECT_THAT(rich.tick({}).cars[0].timers->flip_direction, ElementsAre(0.6F, -0.8F));
  EXPECT_THAT(what_is_left_out(rich), ElementsAre());
}

TEST(Variety, RepeatsWithItsSeedAndChangesWithEachAttempt) {
  const auto starts = [](std::uint32_t seed) {
    Engine engine =
        begun(MomentKind::whiff, {}, {.random_mirror = true, .variation = 1, .seed = seed});
    std::vector<float> places;
    for (int attempt = 0; attempt < 12; ++attempt) {
      engine.retry();
      engine.begin_at_once();
      places.push_back(engine.tick({}).cars[0].body->location.x);
      EXPECT_NEAR(std::abs(places.back()), 500, 100.1);
      EXPECT_NEAR(engine.now(), 120, 30);
    }
    return places;
  };
  EXPECT_EQ(starts(1), starts(1));
  EXPECT_NE(starts(1), starts(2));
  EXPECT_LT(std::ranges::min(starts(1)), 0);
  EXPECT_GT(std::ranges::max(starts(1)), 0);
}

TEST(Workouts, KeepFieldsTogetherAndBringFailuresBack) {
  std::vector<Entry> entries;
  for (const auto& [id, map] : {std::pair{"a", "park_p"},
                                {"H", "HoopsStadium_P"},
                                {"b", "stadium_p"},
                                {"c", "park_p"},
                                {"d", "cs_p"}}) {
    entries.push_back({.map = map, .id = {id}});
  }
  Workout workout(entries, {{{.id = "c", .failed_last = true}}}, std::nullopt);
  std::string order;
  while (const Entry* entry = workout.current()) {
    order += entry->id.text;
    workout.note(entry->id.text != "c");
  }
  EXPECT_EQ(order, "cabcdcH");
  EXPECT_EQ(workout.status().front(), "Workout over: 4 of 5 succeeded, 4 at the first try");
}

}  // namespace
}  // namespace runback::practice
