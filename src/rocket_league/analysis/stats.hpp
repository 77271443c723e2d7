// Statistics under ballchasing.com's names. docs/statistics.md defines each.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Sums from which every statistic follows, so that players and matches can be added up.
class Tally {
 public:
  // clang-format off
  enum Sum : std::uint8_t {
    shots, shots_against, goals, goals_against, saves, assists, score, mvps,
    inflicted, taken,
    // What is stolen is the part taken in the opponents' half.
    big_pads, big_pads_stolen, small_pads, small_pads_stolen,
    big_amount, big_amount_stolen, small_amount, small_amount_stolen, overfill, overfill_stolen,
    boost_time, boost_time_in_play, boost_held, boost_used, boost_used_supersonic, zero_boost, full_boost,
    boost_0_25, boost_25_50, boost_50_75, boost_75_100,
    time, free_time, moving_time, distance, slow, boost_speed, supersonic, ground, low_air, high_air,
    powerslide, powerslides,
    defensive_third, neutral_third, offensive_third, defensive_half, offensive_half,
    behind_ball, in_front_of_ball,
    possession, possession_distance, no_possession, no_possession_distance, ball_distance,
    with_mates, mates_distance,
    most_back, most_forward, closest_to_ball, farthest_from_ball, conceded_as_last,
    touches, aerials, contests, attempts, attempts_saved, kickoffs, kickoffs_won, kickoffs_lost,
    possessions, possession_time,
    sum_count
  };
  // clang-format on

  Facts unknown;  ///< in any of the matches that were added up

  double& operator[](Sum sum) { return sums_[sum]; }
  double operator[](Sum sum) const { return sums_[sum]; }
  Tally& operator+=(const Tally& other) {
    for (std::size_t i = 0; i < sums_.size(); ++i) sums_[i] += other.sums_[i];
    unknown |= other.unknown;
    return *this;
  }

 private:
  std::array<double, sum_count> sums_{};
};

struct MatchTallies {
  std::vector<Tally> players;  ///< by id
  std::array<Tally, 2> teams;
};

MatchTallies tally_match(const Match& match);

struct Statistic {
  std::string_view group;
  std::string_view name;
  std::optional<double> value;  ///< empty if it is unknown, or a share of nothing
};

/// Always the same ones, group by group.
std::vector<Statistic> statistics_of(const Tally& tally);

/// A statistic that a scoreboard shows.
struct Headline {
  std::string_view name;
  std::string_view in_terminal;  ///< its heading; empty if it is left out there
  std::string_view in_app;       ///< likewise
};

inline constexpr auto headlines = std::to_array<Headline>({
    {"score", "SCORE", "Score"},
    {"goals", "GOALS", "Goals"},
    {"assists", "ASSISTS", "Assists"},
    {"saves", "SAVES", "Saves"},
    {"shots", "SHOTS", "Shots"},
    {"touches", "", "Touches"},
    {"inflicted", "DEMOS", ""},
    {"bpm", "BPM", ""},
    {"avg_amount", "BOOST", "Mean boost"},
    {"avg_speed", "SPEED", ""},
    {"percent_supersonic_speed", "SONIC%", ""},
    {"percent_behind_ball", "BEHIND%", ""},
});

// The cells of a scoreboard, for the headlines that have such a heading.
std::vector<std::string> headings(std::string_view Headline::* heading);
std::vector<std::string> headline_cells(const Tally& tally, std::string_view Headline::* heading);

/// An object with one object for each group. Over several matches, `mvp` is a count.
void write_statistics(JsonWriter& json, const Tally& tally, bool is_one_match);
/// The members `players`, `teams`, `winner` and `forfeit`.
void write_match_statistics(JsonWriter& json, const Match& match, const MatchTallies& tallies);

}  // namespace runback::rocket_league
