// Fills each player's sums from a match's events, play and scoreboard.

#include <algorithm>
#include <span>
#include <vector>

#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/analysis/time_tally.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/play/challenges.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

using enum Tally::Sum;

constexpr float small_pad_amount = 12;

void add_pickup(const Match& match, const CarTable& cars, const Event& pickup, Tally& tally) {
  const CarTrack* car = match.car_of(pickup.player.value_or(0), pickup.frame);
  if (car == nullptr || !pickup.pad || match.timeline.board(pickup.frame).phase != Phase::play)
    return;
  const Pad& pad = match.pads[static_cast<std::size_t>(*pickup.pad)];
  // The big pads on the halfway line are nobody's.
  const bool is_stolen = advance_of(pad.location, car->team) > 200;
  const auto add = [&](Tally::Sum all, Tally::Sum stolen, float amount) {
    tally[all] += amount;
    if (is_stolen) tally[stolen] += amount;
  };
  const bool is_big = pad.big == true;
  is_big ? add(big_pads, big_pads_stolen, 1) : add(small_pads, small_pads_stolen, 1);
  if (cars.boost.empty()) return;

  // The new amount can arrive a frame or two before the pickup does.
  const int first = std::max(car->frames.first, pickup.frame - 3);
  const float before = std::ranges::min(
      std::span(cars.boost)
          .subspan(cars.row(*car, first), static_cast<std::size_t>(pickup.frame - first) + 1));
  if (is_big) {
    add(big_amount, big_amount_stolen, 100 - before);
    add(overfill, overfill_stolen, before);
  } else {
    add(small_amount, small_amount_stolen, std::min(small_pad_amount, 100 - before));
  }
}

bool is_most_back(const PlayView::Car& car, const std::vector<PlayView::Car>& cars) {
  return std::ranges::none_of(cars, [&](const PlayView::Car& mate) {
    return mate.team == car.team && mate.advance() < car.advance();
  });
}

void add_events(const PlayView& view, std::vector<Tally>& players) {
  const auto of = [&](PlayerId player) -> Tally& {
    return players[static_cast<std::size_t>(player)];
  };
  for (const Event& event : view.play.events) {
    if (event.type == EventType::pickup && event.player)
      add_pickup(view.match, view.play.states.cars, event, of(*event.player));
    if (event.type == EventType::demolition && event.player && event.victim &&
        event.team != view.match.player(*event.victim).team) {
      ++of(*event.player)[inflicted];
      ++of(*event.victim)[taken];
    }
    if (event.type != EventType::goal) continue;
    const std::vector<PlayView::Car> cars = view.cars(event.frame);
    for (const PlayView::Car& car : cars) {
      if (car.team != event.team && is_most_back(car, cars)) ++of(car.player)[conceded_as_last];
    }
  }
}

void add_play(const PlayView& view, std::vector<Tally>& players) {
  const Match& match = view.match;
  const Play& play = view.play;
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
  for (const Kickoff& kickoff : kickoffs_in(view)) {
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
  const PlayView view(match, play);
  MatchTallies tallies{std::vector<Tally>(match.players.size()), {}};
  add_times(match, play, tallies.players);
  add_events(view, tallies.players);
  add_play(view, tallies.players);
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
