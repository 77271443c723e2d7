// One pass over a match's frames and events that fills each player's sums.

#include <algorithm>
#include <cmath>
#include <utility>

#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/play/challenges.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

using enum Tally::Sum;

constexpr float supersonic_from = 2'200;
constexpr float boost_speed_from = 1'410;
constexpr float low_air_from = 20.000002F;  // the first float above 20
constexpr float high_air_from = 840;
constexpr float small_pad_amount = 12;

/// Which of three sums a value counts towards.
struct Bands {
  Tally::Sum low;
  float middle_from;
  Tally::Sum middle;
  float high_from;
  Tally::Sum high;

  Tally::Sum of(float value) const {
    if (value >= high_from) return high;
    return value >= middle_from ? middle : low;
  }
};

constexpr Bands speeds{slow, boost_speed_from, boost_speed, supersonic_from, supersonic};
constexpr Bands heights{ground, low_air_from, low_air, high_air_from, high_air};
constexpr std::array boost_quarters{boost_0_25, boost_25_50, boost_50_75, boost_75_100};

class Tallier {
 public:
  Tallier(const Match& match, const Play& play)
      : match_(match),
        events_(play.events),
        states_(play.states),
        field_(match),
        tallies_(match.players.size()) {}

  std::vector<Tally> run() && {
    auto event = events_.begin();
    for (int frame = 0; frame < match_.timeline.size(); ++frame) {
      find_cars(frame);
      for (; event != events_.end() && event->frame == frame; ++event) add_event(*event);
      if (match_.timeline.board(frame).phase == Phase::countdown) possessor_.reset();
      if (match_.timeline.continues_after(frame)) add_frame(frame);
    }
    return std::move(tallies_);
  }

 private:
  struct Car {
    const CarTrack* track;
    std::size_t row;
    Vec3 location;
    float advance;
    float to_ball;
  };

  Tally& of(PlayerId player) { return tallies_[static_cast<std::size_t>(player)]; }

  void find_cars(int frame) {
    field_.move_to(frame);
    const BallTrack* ball = field_.ball();
    ball_.reset();
    if (ball != nullptr) ball_ = states_.balls.at(*ball, frame).location;
    cars_.clear();
    for (const CarTrack* car : field_.cars()) {
      const Vec3 location = states_.cars.at(*car, frame).location;
      cars_.push_back({car, states_.cars.row(*car, frame), location,
                       advance_of(location, car->team),
                       glm::distance(location, ball_.value_or(location))});
    }
  }

  void add_frame(int frame) {
    const float seconds = match_.timeline.time(frame + 1) - match_.timeline.time(frame);
    const bool is_free = match_.timeline.board(frame).phase != Phase::countdown;  // to move
    for (const Car& car : cars_) {
      Tally& tally = of(car.track->player);
      add_movement(tally, car, frame, seconds, is_free);
      add_position(tally, car, seconds);
      if (is_free) add_rank(tally, car, seconds);
      if (is_free && !states_.cars.boost.empty()) add_boost(tally, car, frame, seconds);
    }
  }

  float speed_of(const Car& car) const {
    return glm::length(states_.cars.bodies[car.row].velocity);
  }

  void add_movement(Tally& tally, const Car& car, int frame, float seconds, bool is_free) const {
    const float speed = speed_of(car);
    tally[time] += seconds;
    tally[free_time] += is_free ? seconds : 0;
    tally[moving_time] += is_free && speed >= resting_speed ? seconds : 0;
    tally[distance] += speed * seconds;
    tally[speeds.of(speed)] += seconds;
    tally[heights.of(car.location.z)] += seconds;
    const auto slides = [&](std::size_t row) {
      return states_.cars.inputs[row].handbrake && states_.cars.air[row].on_ground;
    };
    if (!slides(car.row)) return;
    tally[powerslide] += seconds;
    if (frame == car.track->frames.first || !slides(car.row - 1)) ++tally[powerslides];
  }

  void add_position(Tally& tally, const Car& car, float seconds) const {
    if (third_line_) {
      const Bands thirds{defensive_third, -*third_line_, neutral_third, *third_line_,
                         offensive_third};
      tally[thirds.of(car.advance)] += seconds;
    }
    tally[car.advance < 0 ? defensive_half : offensive_half] += seconds;
    if (!ball_) return;
    tally[car.advance < advance_of(*ball_, car.track->team) ? behind_ball : in_front_of_ball] +=
        seconds;
    tally[ball_distance] += car.to_ball * seconds;
    if (!possessor_) return;
    const bool is_ours = possessor_ == car.track->team;
    tally[is_ours ? possession : no_possession] += seconds;
    tally[is_ours ? possession_distance : no_possession_distance] += car.to_ball * seconds;
  }

  bool no_mate(const Car& car, auto outdoes) const {
    return std::ranges::none_of(cars_, [&](const Car& other) {
      return other.track->team == car.track->team && outdoes(other);
    });
  }

  bool is_most_back(const Car& car) const {
    return no_mate(car, [&](const Car& mate) { return mate.advance < car.advance; });
  }

  void add_rank(Tally& tally, const Car& car, float seconds) const {
    if (is_most_back(car)) tally[most_back] += seconds;
    if (no_mate(car, [&](auto& mate) { return mate.advance > car.advance; }))
      tally[most_forward] += seconds;
    for (const Car& mate : cars_) {
      if (&mate == &car || mate.track->team != car.track->team) continue;
      tally[with_mates] += seconds;
      tally[mates_distance] += glm::distance(mate.location, car.location) * seconds;
    }
    if (!ball_) return;
    if (no_mate(car, [&](auto& mate) { return mate.to_ball < car.to_ball; }))
      tally[closest_to_ball] += seconds;
    if (no_mate(car, [&](auto& mate) { return mate.to_ball > car.to_ball; }))
      tally[farthest_from_ball] += seconds;
  }

  void add_boost(Tally& tally, const Car& car, int frame, float seconds) const {
    const float amount = states_.cars.boost[car.row];
    tally[boost_time] += seconds;
    tally[boost_held] += amount * seconds;
    tally[boost_quarters[static_cast<std::size_t>(std::clamp(amount / 25, 0.0F, 3.0F))]] += seconds;
    if (amount <= 0) tally[zero_boost] += seconds;
    if (amount >= 100) tally[full_boost] += seconds;
    // As pads count only in play, so does the boost that is used.
    if (match_.timeline.board(frame).phase != Phase::play) return;
    tally[boost_time_in_play] += seconds;
    if (!states_.cars.inputs[car.row].boosting || !car.track->frames.contains(frame + 1)) return;
    const float used = std::min(amount, boost_per_second * seconds);
    tally[boost_used] += used;
    if (speed_of(car) >= supersonic_from && states_.cars.air[car.row].on_ground)
      tally[boost_used_supersonic] += used;
  }

  void add_event(const Event& event) {
    if (event.type == EventType::touch) possessor_ = event.team;
    if (event.type == EventType::pickup) add_pickup(event);
    if (event.type == EventType::demolition && event.player && event.victim &&
        event.team != match_.player(*event.victim).team) {
      ++of(*event.player)[inflicted];
      ++of(*event.victim)[taken];
    }
    if (event.type != EventType::goal) return;
    for (const Car& car : cars_) {
      if (car.track->team != event.team && is_most_back(car))
        ++of(car.track->player)[conceded_as_last];
    }
  }

  void add_pickup(const Event& pickup) {
    const auto car = std::ranges::find_if(
        cars_, [&](auto& other) { return other.track->player == pickup.player; });
    if (car == cars_.end() || !pickup.pad ||
        match_.timeline.board(pickup.frame).phase != Phase::play)
      return;
    const Pad& pad = match_.pads[static_cast<std::size_t>(*pickup.pad)];
    // The big pads on the halfway line are nobody's.
    const bool is_stolen = advance_of(pad.location, car->track->team) > 200;
    const auto add = [&, &tally = of(car->track->player)](Tally::Sum all, Tally::Sum stolen,
                                                          float amount) {
      tally[all] += amount;
      if (is_stolen) tally[stolen] += amount;
    };
    const bool is_big = pad.big == true;
    is_big ? add(big_pads, big_pads_stolen, 1) : add(small_pads, small_pads_stolen, 1);
    if (states_.cars.boost.empty()) return;

    // The new amount can arrive a frame or two before the pickup does.
    const int first = std::max(car->track->frames.first, pickup.frame - 3);
    const auto recent = std::span(states_.cars.boost)
                            .subspan(states_.cars.row(*car->track, first),
                                     static_cast<std::size_t>(pickup.frame - first) + 1);
    const float before = std::ranges::min(recent);
    if (is_big) {
      add(big_amount, big_amount_stolen, 100 - before);
      add(overfill, overfill_stolen, before);
    } else {
      add(small_amount, small_amount_stolen, std::min(small_pad_amount, 100 - before));
    }
  }

  const Match& match_;
  const std::vector<Event>& events_;
  const States& states_;
  std::optional<float> third_line_ = third_line_of(match_.arena);
  OnField field_;
  std::vector<Tally> tallies_;
  std::vector<Car> cars_;  // on the frame in hand
  std::optional<Vec3> ball_;
  std::optional<int> possessor_;  // the team that touched last
};

void add_play(const Match& match, const Play& play, std::vector<Tally>& players) {
  const auto add = [&](PlayerId player, Tally::Sum sum, double amount = 1) {
    players[static_cast<std::size_t>(player)][sum] += amount;
  };
  for (const Touch& touch : play.touches) {
    add(touch.player, touches);
    if (touch.aerial) add(touch.player, aerials);
    if (touch.contested) add(touch.player, contests);
  }
  const std::vector<Shot> all_shots = shots_in(match, play);
  for (const Shot& shot : all_shots) {
    add(shot.touch.player, attempts);
    if (shot.outcome == Shot::saved) add(shot.touch.player, attempts_saved);
  }
  for (const Kickoff& kickoff : kickoffs_of(match)) {
    for (int team = 0; const std::optional<PlayerId> taker : kickoff.takers) {
      if (taker) add(*taker, kickoffs);
      if (taker && kickoff.challenge.winner)
        add(*taker, kickoff.challenge.winner == team ? kickoffs_won : kickoffs_lost);
      ++team;
    }
  }
  // A possession counts for the player who began it, so that the players add up to their team.
  for (const Possession& own : possessions_in(play, all_shots)) {
    const PlayerId player = play.touches[play.touches_until(own.frames.first - 1)].player;
    add(player, possessions);
    add(player, possession_time,
        match.timeline.time(own.frames.end - 1) - match.timeline.time(own.frames.first));
  }
}

void add_scoreboard(const Match& match, MatchTallies& tallies) {
  Tally* best = nullptr;
  for (const Player& player : match.players) {
    const ScoreLine& line = match.score_lines[static_cast<std::size_t>(player.id)];
    Tally& tally = tallies.players[static_cast<std::size_t>(player.id)];
    tally.unknown = match.unknown;
    tally[score] = line.score;
    tally[goals] = line.goals;
    tally[assists] = line.assists;
    tally[saves] = line.saves;
    tally[shots] = line.shots;
    if (player.team == match.winner && (best == nullptr || tally[score] > (*best)[score]))
      best = &tally;
  }
  if (best != nullptr) (*best)[mvps] = 1;
}

}  // namespace

MatchTallies tally_match(const Match& match) {
  const Play play(match);
  MatchTallies tallies{Tallier(match, play).run(), {}};
  add_play(match, play, tallies.players);
  add_scoreboard(match, tallies);
  const auto team_of = [&](std::size_t id) {
    return static_cast<std::size_t>(match.players[id].team);
  };
  for (std::size_t id = 0; id < tallies.players.size(); ++id)
    tallies.teams[team_of(id)] += tallies.players[id];

  // The score has the goals that nobody is credited with, but not those from before it was reset.
  const auto goals_of = [&, counts = match.goal_counts()](std::size_t team) {
    return std::max(match.final_score[team], counts[team]);
  };
  const auto set_conceded = [&](Tally& tally, std::size_t team) {
    tally[shots_against] = tallies.teams[1 - team][shots];
    tally[goals_against] = goals_of(1 - team);
  };
  for (std::size_t id = 0; id < tallies.players.size(); ++id)
    set_conceded(tallies.players[id], team_of(id));
  for (std::size_t team = 0; team < 2; ++team) {
    set_conceded(tallies.teams[team], team);
    tallies.teams[team][goals] = goals_of(team);
    tallies.teams[team].unknown = match.unknown;
  }
  return tallies;
}

}  // namespace runback::rocket_league
