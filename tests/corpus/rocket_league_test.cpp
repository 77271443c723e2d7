// Real replays. tests/cli/test_corpus.py compares the program's output with the expected values.

#include <algorithm>
#include <iostream>
#include <map>

#include "os/input_file.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/clip/moments.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/match/passes.hpp"
#include "support/checks.hpp"
#include "support/corpus.hpp"
#include "support/reencode.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

/// How often an estimate was right. docs/match.md quotes what this prints.
class Tally {
 public:
  void add(bool right) {
    ++total_;
    right_ += right ? 1 : 0;
  }
  double report(std::string_view what) const {
    const double share = 100.0 * right_ / total_;
    std::cout << formatted("{}: {:.1f}% of {}\n", what, share, total_);
    return share;
  }

 private:
  int right_ = 0;
  int total_ = 0;
};

class RocketLeagueCorpus : public test::Corpus {
 protected:
  static Match named(std::string_view name) {
    return Tracker().take(read_file(folder("rocket-league") / formatted("{}.replay", name)));
  }

  /// The benchmark set: ten whole online matches under standard rules.
  static void for_each_standard_match(auto visit) {
    std::istringstream names(read_file(folder("rocket-league") / "benchmark.txt"));
    for (std::string name; names >> name;) {
      const Buffer file = read_file(folder("rocket-league") / name);
      const wire::Container container = wire::read_container(file);
      Journal journal;
      write_journal(container, journal);
      visit(Tracker().take(file), journal);
    }
  }
};

TEST_F(RocketLeagueCorpus, ReencodesByteForByte) {
  for (const auto& path : files("rocket-league", ".replay")) {
    const Buffer file = read_file(path);
    EXPECT_TRUE(wire::reencode(wire::read_container(file)) == file) << path;
  }
}

TEST_F(RocketLeagueCorpus, EveryMarkAndGoalGivesASoundScenario) {
  Tracker tracker;
  for (const auto& path : files("rocket-league", ".replay")) {
    SCOPED_TRACE(path);
    const Match& match = tracker.track(read_file(path));
    EXPECT_THAT(match.warnings, testing::IsEmpty());
    if (match.timeline.size() == 0) continue;
    std::vector<Moment> moments = marked_moments(match);
    for (int goal = 1; goal <= std::ssize(match.goals); ++goal)
      moments.push_back(moment_of_goal(match, goal));
    for (const Moment& moment : moments) {
      const Scenario scenario = cut_scenario(match, "", moment, {});
      EXPECT_LE(scenario.takeover.time, scenario.focus.time) << moment.frame;
      EXPECT_LE(scenario.focus.time, 10.002) << moment.frame;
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
    const Match match = Tracker().take(read_file(path));
    if (match.cars.bodies.empty() || !match.boost.empty()) continue;
    ++without;
    EXPECT_LT(match.label.date, "2016-03") << path;
  }
  EXPECT_GT(without, 0);
}

TEST_F(RocketLeagueCorpus, TouchesFromMotionAloneFindTheRecordedChangesOfTeam) {
  Tally found;
  Tally consistent;
  for_each_standard_match([&](Match match, Journal& journal) {
    const auto hits = std::exchange(journal.team_hits, {});
    match.events.clear();
    estimate_touches(journal, {}, match);
    const auto close = [&](int a, int b) {
      return std::abs(match.timeline.time(a) - match.timeline.time(b)) < 0.3;
    };
    for (const auto& hit : hits) {
      found.add(std::ranges::any_of(match.events, [&](auto& touch) {
        return touch.team == hit.team && close(touch.frame, hit.frame);
      }));
    }
    for (const Event& touch : match.events) {
      std::optional<int> owner;
      bool about_to_change = false;
      for (const auto& hit : hits) {
        if (hit.frame <= touch.frame) owner = hit.team;
        about_to_change |= close(hit.frame, touch.frame);
      }
      consistent.add(owner == touch.team || about_to_change);
    }
  });
  EXPECT_GT(found.report("changes of team found"), 90);
  EXPECT_GT(consistent.report("touches by the team that the game names"), 98);
}

TEST_F(RocketLeagueCorpus, EstimatedCarStatesAgreeWithWhatTheGameSendsNext) {
  Tally grounded, may_flip, boost, placed;
  const auto tally = [&](const Match& match, std::size_t row) {
    const AirState now = match.air[row], before = match.air[row - 1];
    if (now.jumping && !before.jumping) {
      grounded.add(before.on_ground || match.air[row - 2].on_ground ||
                   match.air[row - 3].on_ground);
    }
    if (now.flipping && !before.flipping) may_flip.add(before.has_flip);
    if (match.inputs[row - 1].boosting && !match.inputs[row].boosting) {
      boost.add(std::abs(match.boost[row] - match.boost[row - 1]) < 3);
    }
  };
  for_each_standard_match([&](const Match& match, const Journal&) {
    for (const Pad& pad : match.pads) placed.add(!pad.estimated);
    for (const CarTrack& car : match.car_tracks) {
      for (int frame = car.frames.first + 4; frame < car.frames.end; ++frame) {
        if (match.timeline.board(frame).phase == Phase::play) tally(match, car.row(frame));
      }
    }
  });
  EXPECT_GT(grounded.report("jumps from estimated ground"), 95);
  EXPECT_GT(may_flip.report("flips with one available"), 97);
  EXPECT_GT(boost.report("boost within 3 of the amount sent on release"), 90);
  EXPECT_EQ(placed.report("pads in their standard place"), 100);
}

TEST_F(RocketLeagueCorpus, HeldOutRecordsArePredictedBetterThanByAStraightLine) {
  std::vector<float> distances, angles, straight_distances, straight_angles;
  for_each_standard_match([&](const Match& match, const Journal&) {
    for (const CarTrack& car : match.car_tracks) {
      std::vector<int> frames;
      for (int frame = car.frames.first; frame < car.frames.end; ++frame) {
        if (match.cars.recorded[car.row(frame)] != 0) frames.push_back(frame);
      }
      const auto body = [&](std::size_t i) { return match.cars.bodies[car.row(frames[i])]; };
      const auto time = [&](std::size_t i) { return match.timeline.time(frames[i]); };
      for (std::size_t i = 2; i < frames.size(); i += 5) {
        const RigidBody guess = interpolate(body(i - 2), body(i), time(i) - time(i - 2),
                                            time(i - 1) - time(i - 2), BodyKind::car);
        distances.push_back(glm::distance(guess.location, body(i - 1).location));
        angles.push_back(glm::degrees(angle_between(guess.rotation, body(i - 1).rotation)));
        const float share = (time(i - 1) - time(i - 2)) / (time(i) - time(i - 2));
        straight_distances.push_back(glm::distance(
            glm::mix(body(i - 2).location, body(i).location, share), body(i - 1).location));
        straight_angles.push_back(glm::degrees(angle_between(
            glm::slerp(body(i - 2).rotation, body(i).rotation, share), body(i - 1).rotation)));
      }
    }
  });
  const auto median = [](std::string_view what, std::vector<float>& errors) {
    std::ranges::sort(errors);
    std::cout << formatted("{}: median {:.2f}, 95% {:.2f} of {}\n", what, errors[errors.size() / 2],
                           errors[errors.size() * 95 / 100], errors.size());
    return errors[errors.size() / 2];
  };
  EXPECT_LT(median("uu, ours", distances), median("uu, straight line", straight_distances));
  EXPECT_LT(median("degrees, ours", angles), median("degrees, slerp", straight_angles));
}

}  // namespace
}  // namespace runback::rocket_league
