// Real replays. tests/cli/test_corpus.py compares the program's output with the expected values.

#include <algorithm>
#include <map>

#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/start.hpp"
#include "rocket_league/moments/choice.hpp"
#include "support/checks.hpp"
#include "support/corpus.hpp"
#include "support/reencode.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

class RocketLeagueCorpus : public test::Corpus {
 protected:
  static Match named(std::string_view name) {
    return read_match(read_file(folder("rocket-league") / formatted("{}.replay", name)));
  }
};

TEST_F(RocketLeagueCorpus, ReencodesByteForByte) {
  for (const auto& path : files("rocket-league", ".replay")) {
    const Buffer file = read_file(path);
    EXPECT_TRUE(wire::reencode(wire::read_container(file)) == file) << path;
  }
}

TEST_F(RocketLeagueCorpus, EveryMarkAndGoalGivesASoundScenario) {
  for (const auto& path : files("rocket-league", ".replay")) {
    SCOPED_TRACE(path);
    const Match match = read_match(read_file(path));
    EXPECT_EQ(match.warnings,
              match.timeline.size() > 0 ? Warnings{} : Warnings{"the replay has no frames"});
    if (match.timeline.size() == 0) continue;
    std::vector<Moment> moments = marked_moments(match);
    for (int goal = 1; goal <= std::ssize(match.goals); ++goal)
      moments.push_back(moment_of_goal(match, goal));
    for (const Moment& moment : moments) {
      const Scenario scenario = cut_scenario(match, "", moment, {});
      EXPECT_LE(scenario.takeover.time, scenario.focus.time) << moment.frame;
      EXPECT_LE(scenario.focus.time, longest_lead_seconds + 0.1) << moment.frame;
      if (!moment.goal) continue;
      EXPECT_GT(scenario.focus.time, 1.5) << moment.frame;
      EXPECT_EQ(scenario.frames.back().frame, moment.frame);
      EXPECT_EQ(scenario.events.back().type, EventType::goal);
    }
  }
}

TEST_F(RocketLeagueCorpus, PickupsAreThoseInTheFileNames) {
  const std::map<std::string_view, std::pair<int, int>> big_and_small{
      {"carball__6_BIG_25_SMALL", {6, 25}},
      {"carball__100_BOOST_PAD_0_USED", {1, 0}},
      {"carball__12_BOOST_PAD_45_USED", {0, 1}},
      {"carball__12_AND_100_BOOST_PADS_0_USED", {1, 1}},
      {"carball__NO_BOOST_PAD_33_USED", {0, 0}}};
  for (const auto& [name, expected] : big_and_small) {
    const Match match = named(name);
    std::pair counts(0, 0);
    for (const Event& pickup : test::events_of(match, EventType::pickup)) {
      if (match.timeline.board(pickup.frame).phase != Phase::play) continue;
      ++(match.pads[static_cast<std::size_t>(pickup.pad.value_or(0))].big == true ? counts.first
                                                                                  : counts.second);
    }
    EXPECT_EQ(counts, expected) << name;
  }
}

TEST_F(RocketLeagueCorpus, EventsAreThoseInTheFileNames) {
  EXPECT_EQ(test::events_of(named("carball__1_DEMO"), EventType::demolition).size(), 1U);
  EXPECT_EQ(test::events_of(named("carball__KICKOFF_3_HITS"), EventType::touch).size(), 3U);
  const auto touches =
      test::events_of(named("carball__DEFAULT_3_ON_3_AROUND_58_HITS"), EventType::touch);
  EXPECT_NEAR(static_cast<double>(touches.size()), 58, 10) << "the name is another tool's estimate";
}

TEST_F(RocketLeagueCorpus, TheOldestReplaysHaveNoBoost) {
  int without = 0;
  for (const auto& path : files("rocket-league", ".replay")) {
    if (std::filesystem::file_size(path) > 900'000) continue;
    const Match match = read_match(read_file(path));
    if (match.car_tracks.empty() || match.records_boost) continue;
    ++without;
    EXPECT_LT(match.label.date, "2016-03") << path;
  }
  EXPECT_GT(without, 0);
}

/// In a gap of seconds, the records around it can be fitted a few ticks differently.
bool is_nearly_same(const Scenario::Car& car, Scenario::Car other) {
  if (!other.recorded && glm::distance(car.location, other.location) < 30) {
    static_cast<RigidBody&>(other) = car;
    other.rotator = car.rotator;
  }
  return car == other;
}

TEST_F(RocketLeagueCorpus, ARangeOfFramesHasTheStatesOfTheWholeMatch) {
  for (const char* name : {"boxcars__spike_rush", "boxcars__dropshot_rumble", "boxcars__d5d6c",
                           "rattletrap__1ef9", "subtr__post-eac-ranked-duel-2026-04-28-b"}) {
    const Match match = named(name);
    const Scenario whole = whole_match(match, "");
    const std::vector<Event> all_events = events_in(match, States(match));
    int compared = 0;
    const int step = std::min(97, match.timeline.size() / 13);
    for (int first = 7; first + 40 < match.timeline.size(); first += step) {
      const States states(match, {first, first + 40});
      std::vector<Event> events = all_events;
      std::erase_if(events,
                    [&](const Event& event) { return !states.frames.contains(event.frame); });
      ASSERT_EQ(events_in(match, states), events) << name << ' ' << first;

      const Scenario part = cut_scenario(match, "", {first}, {.first_frame = first});
      const Scenario::Frame& expected = whole.frames[static_cast<std::size_t>(first)];
      const bool has_long_gaps = std::string_view(name) == "boxcars__d5d6c";
      ASSERT_TRUE(has_long_gaps
                      ? std::ranges::equal(part.frames.at(0).cars, expected.cars, is_nearly_same)
                      : part.frames.at(0).cars == expected.cars)
          << name << ' ' << first;
      for (std::size_t ball = 0; ball < expected.balls.size(); ++ball)
        ASSERT_LT(
            glm::distance(part.frames[0].balls.at(ball).location, expected.balls[ball].location),
            has_long_gaps ? 30 : 1e-6);
      ++compared;
    }
    EXPECT_GT(compared, 10) << name;
  }
}

}  // namespace
}  // namespace runback::rocket_league
