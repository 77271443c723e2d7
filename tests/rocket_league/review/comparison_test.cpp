#include "rocket_league/review/comparison.hpp"

#include <random>
#include <vector>

#include "support/checks.hpp"

namespace runback::rocket_league {
namespace {

/// Matches against three others, in lobbies that differ much in how often anyone does it.
class SimulatedMatches {
 public:
  std::vector<LobbyFigures> make(int count, double own_factor) {
    std::vector<LobbyFigures> matches;
    for (int match = 0; match < count; ++match) {
      const double usual = std::uniform_real_distribution(1.0, 4.0)(random_);
      matches.push_back({{times(usual * own_factor), 1}, {times(3 * usual) / 3, 1}, 3});
    }
    return matches;
  }

  double share_called_clear(int matches, double own_factor) {
    constexpr int tries = 2'000;
    int clear = 0;
    for (int i = 0; i < tries; ++i) {
      const auto result = compare_with_others(make(matches, own_factor), Habit::per_five_minutes);
      if (result && result->certainty == Certainty::clear) ++clear;
    }
    return clear / double{tries};
  }

 private:
  float times(double mean) { return static_cast<float>(std::poisson_distribution(mean)(random_)); }

  std::mt19937 random_{1};  // NOLINT(bugprone-random-generator-seed,cert-msc32-c,cert-msc51-cpp)
};

TEST(Comparison, RarelyCallsChanceAHabit) {
  for (const int matches : {3, 6, 20})
    EXPECT_LT(SimulatedMatches().share_called_clear(matches, 1), 0.05) << matches;
}

TEST(Comparison, FindsWhatIsDoneTwiceOrHalfAsOften) {
  EXPECT_GT(SimulatedMatches().share_called_clear(20, 2), 0.95);
  EXPECT_GT(SimulatedMatches().share_called_clear(20, 0.5), 0.8);
}

TEST(Comparison, TwoMatchesAreTooFew) {
  const std::vector<LobbyFigures> matches(2, {{30, 1}, {1, 1}, 3});
  const Comparison result =
      compare_with_others(matches, Habit::per_five_minutes).value_or(Comparison{});
  EXPECT_EQ(result.first, 30);
  EXPECT_EQ(result.certainty, Certainty::too_few);
  EXPECT_FALSE(compare_with_earlier(matches, Habit::per_five_minutes));
}

TEST(Comparison, SaysNothingWithoutAnOccasion) {
  const std::vector<LobbyFigures> matches(5, {{0, 0}, {1, 2}, 3});
  EXPECT_FALSE(compare_with_others(matches, Habit::share_of_tries));
}

TEST(Comparison, TheTrendHasTheNewerHalfFirst) {
  std::vector<LobbyFigures> matches(5, {{1, 1}, {2, 1}, 3});
  matches.resize(10, {{8, 1}, {2, 1}, 3});
  const Comparison trend =
      compare_with_earlier(matches, Habit::per_five_minutes).value_or(Comparison{});
  EXPECT_EQ(trend.first, 1);
  EXPECT_EQ(trend.second, 8);
  EXPECT_EQ(trend.certainty, Certainty::clear);
}

}  // namespace
}  // namespace runback::rocket_league
