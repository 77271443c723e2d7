#include "rocket_league/analysis/stats.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/table.hpp"

namespace runback::rocket_league {
namespace {

using enum Tally::Sum;
using Value = std::optional<double>;

/// Lists the statistics of one tally.
class Lister {
 public:
  explicit Lister(const Tally& tally) : t_(tally) {}

  std::vector<Statistic> list() && {
    core();
    boost();
    movement();
    positioning();
    group_ = "demo";
    from_here_on_need(Fact::demolitions);
    put("inflicted", t_[inflicted]);
    put("taken", t_[taken]);
    play();
    return std::move(all_);
  }

 private:
  static Value ratio(double part, double whole, double scale = 1) {
    return whole > 0 ? Value(scale * part / whole) : std::nullopt;
  }

  void put(std::string_view name, Value value) {
    all_.push_back(
        {group_, name, value && is_known_ ? Value(std::round(*value * 100) / 100) : std::nullopt});
  }

  /// The statistics that follow are null without these facts, or unless `is_known`.
  void from_here_on_need(Facts facts, bool is_known = true) {
    is_known_ = is_known && !t_.unknown.has_any(facts);
  }

  void put_time(std::string_view time_name, std::string_view percent_name, Tally::Sum sum,
                double whole) {
    put(time_name, t_[sum]);
    put(percent_name, ratio(t_[sum], whole, 100));
  }

  void core() {
    group_ = "core";
    from_here_on_need(Fact::scoreboard);
    put("score", t_[score]);
    put("goals", t_[goals]);
    put("assists", t_[assists]);
    put("saves", t_[saves]);
    put("shots", t_[shots]);
    put("goals_against", t_[goals_against]);
    put("shots_against", t_[shots_against]);
    put("shooting_percentage", ratio(t_[goals], t_[shots], 100));
    put("mvp", t_[mvps]);
  }

  void boost() {
    group_ = "boost";
    from_here_on_need(needs::pads | Fact::phase);
    put("count_collected_big", t_[big_pads]);
    put("count_stolen_big", t_[big_pads_stolen]);
    put("count_collected_small", t_[small_pads]);
    put("count_stolen_small", t_[small_pads_stolen]);

    const double whole = t_[boost_time];
    const double collected = t_[big_amount] + t_[small_amount];
    from_here_on_need(Fact::phase, whole > 0);
    put("bpm", ratio(t_[boost_used], t_[boost_time_in_play], 60));
    put("bcpm", ratio(collected, t_[boost_time_in_play], 60));
    put("avg_amount", ratio(t_[boost_held], whole));
    put("amount_collected", collected);
    put("amount_stolen", t_[big_amount_stolen] + t_[small_amount_stolen]);
    put("amount_collected_big", t_[big_amount]);
    put("amount_stolen_big", t_[big_amount_stolen]);
    put("amount_collected_small", t_[small_amount]);
    put("amount_stolen_small", t_[small_amount_stolen]);
    put("amount_overfill", t_[overfill]);
    put("amount_overfill_stolen", t_[overfill_stolen]);
    put("amount_used_while_supersonic", t_[boost_used_supersonic]);
    put_time("time_zero_boost", "percent_zero_boost", zero_boost, whole);
    put_time("time_full_boost", "percent_full_boost", full_boost, whole);
    put_time("time_boost_0_25", "percent_boost_0_25", boost_0_25, whole);
    put_time("time_boost_25_50", "percent_boost_25_50", boost_25_50, whole);
    put_time("time_boost_50_75", "percent_boost_50_75", boost_50_75, whole);
    put_time("time_boost_75_100", "percent_boost_75_100", boost_75_100, whole);
  }

  void movement() {
    const double whole = t_[time];
    group_ = "movement";
    from_here_on_need(Fact::motion | Fact::phase);
    put("avg_speed", ratio(t_[distance], t_[moving_time]));
    put("avg_speed_percentage", ratio(t_[distance], t_[moving_time], 100.0 / car_top_speed));
    from_here_on_need(Fact::motion);
    put("total_distance", t_[distance]);
    put_time("time_supersonic_speed", "percent_supersonic_speed", supersonic, whole);
    put_time("time_boost_speed", "percent_boost_speed", boost_speed, whole);
    put_time("time_slow_speed", "percent_slow_speed", slow, whole);
    put_time("time_ground", "percent_ground", ground, whole);
    put_time("time_low_air", "percent_low_air", low_air, whole);
    put_time("time_high_air", "percent_high_air", high_air, whole);
    from_here_on_need(needs::on_ground | Fact::handbrake);
    put("time_powerslide", t_[powerslide]);
    put("count_powerslide", t_[powerslides]);
    put("avg_powerslide_duration", ratio(t_[powerslide], t_[powerslides]));
  }

  void positioning() {
    const double whole = t_[time];
    const double with_ball = t_[behind_ball] + t_[in_front_of_ball];
    const double unheld = t_[free_time];
    group_ = "positioning";
    from_here_on_need(Fact::motion);
    put("avg_distance_to_ball", ratio(t_[ball_distance], with_ball));
    from_here_on_need(Fact::motion | Fact::phase);
    put("avg_distance_to_ball_possession", ratio(t_[possession_distance], t_[possession]));
    put("avg_distance_to_ball_no_possession", ratio(t_[no_possession_distance], t_[no_possession]));
    put("avg_distance_to_mates", ratio(t_[mates_distance], t_[with_mates]));
    // A field whose length is not known has no thirds.
    const double in_thirds = t_[defensive_third] + t_[neutral_third] + t_[offensive_third];
    from_here_on_need(Fact::motion, in_thirds > 0 || whole == 0);
    put_time("time_defensive_third", "percent_defensive_third", defensive_third, in_thirds);
    put_time("time_neutral_third", "percent_neutral_third", neutral_third, in_thirds);
    put_time("time_offensive_third", "percent_offensive_third", offensive_third, in_thirds);
    from_here_on_need(Fact::motion);
    put_time("time_defensive_half", "percent_defensive_half", defensive_half, whole);
    put_time("time_offensive_half", "percent_offensive_half", offensive_half, whole);
    put_time("time_behind_ball", "percent_behind_ball", behind_ball, with_ball);
    put_time("time_infront_ball", "percent_infront_ball", in_front_of_ball, with_ball);
    from_here_on_need(Fact::motion | Fact::phase);
    put_time("time_most_back", "percent_most_back", most_back, unheld);
    put_time("time_most_forward", "percent_most_forward", most_forward, unheld);
    put_time("time_closest_to_ball", "percent_closest_to_ball", closest_to_ball, unheld);
    put_time("time_farthest_from_ball", "percent_farthest_from_ball", farthest_from_ball, unheld);
    put("goals_against_while_last_defender", t_[conceded_as_last]);
  }

  void play() {
    group_ = "play";
    from_here_on_need(Fact::motion | Fact::phase);
    put("touches", t_[touches]);
    put("contested_touches", t_[contests]);
    put("kickoffs", t_[kickoffs]);
    put("kickoffs_won", t_[kickoffs_won]);
    put("kickoffs_lost", t_[kickoffs_lost]);
    from_here_on_need(needs::on_ground | Fact::phase);
    put("aerials", t_[aerials]);
    from_here_on_need(Fact::motion | Fact::phase | Fact::scoreboard | Fact::score);
    put("shots_taken", t_[attempts]);
    put("shots_saved", t_[attempts_saved]);
    put("possessions", t_[possessions]);
    put("possession_seconds", t_[possession_time]);
    from_here_on_need(Fact::phase, t_[boost_time] > 0);
    put("boost_used", t_[boost_used]);
    put("boost_seconds", t_[boost_time_in_play]);
  }

  const Tally& t_;
  std::vector<Statistic> all_;
  std::string_view group_;
  bool is_known_ = true;
};

}  // namespace

std::vector<Statistic> statistics_of(const Tally& tally) {
  return Lister(tally).list();
}

std::vector<std::string> headings(std::string_view Headline::* heading) {
  std::vector<std::string> cells;
  for (const Headline& headline : headlines) {
    if (!(headline.*heading).empty()) cells.emplace_back(headline.*heading);
  }
  return cells;
}

std::vector<std::string> headline_cells(const Tally& tally, std::string_view Headline::* heading) {
  const std::vector<Statistic> all = statistics_of(tally);
  std::vector<std::string> cells;
  for (const Headline& headline : headlines) {
    if ((headline.*heading).empty()) continue;
    const auto value = std::ranges::find(all, headline.name, &Statistic::name)->value;
    cells.push_back(value ? formatted("{:.0f}", *value) : "-");
  }
  return cells;
}

void write_statistics(JsonWriter& json, const Tally& tally, bool is_one_match) {
  const std::vector<Statistic> all = statistics_of(tally);
  json.object([&] {
    for (auto next = all.begin(); next != all.end();) {
      json.key(next->group).object([&, group = next->group] {
        for (; next != all.end() && next->group == group; ++next) {
          json.key(next->name);
          is_one_match && next->name == "mvp" ? json.value(next->value > 0)
                                              : json.value(next->value);
        }
      });
    }
  });
}

void write_match_statistics(JsonWriter& json, const Match& match, const MatchTallies& tallies) {
  json.key("players").objects(match.players, [&](const Player& player) {
    json.member("id", player.id);
    json.member("name", player.name);
    json.member("team", player.team);
    json.member("account", player.account);
    write_statistics(json.key("stats"), tallies.players[static_cast<std::size_t>(player.id)], true);
  });
  json.key("teams").objects(std::array{0U, 1U}, [&](std::size_t team) {
    json.member("team", team);
    write_statistics(json.key("stats"), tallies.teams[team], true);
  });
  json.member("winner", match.winner);
  json.member("forfeit", match.forfeit);
}

}  // namespace runback::rocket_league
