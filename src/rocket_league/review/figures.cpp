#include "rocket_league/review/figures.hpp"

#include <algorithm>
#include <vector>

#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {
namespace {

struct PlayerFigures {
  std::array<Figure, habits.size()> by_habit{};
  float seconds = 0;
};

/// How long each frame lasts, if the cars are free to move on it.
std::vector<float> free_seconds_in(const Timeline& timeline) {
  std::vector<float> seconds(timeline.times.size());
  for (int frame = 0; frame < timeline.size(); ++frame) {
    if (timeline.board(frame).phase != Phase::countdown && timeline.continues_after(frame))
      seconds[static_cast<std::size_t>(frame)] = timeline.time(frame + 1) - timeline.time(frame);
  }
  return seconds;
}

class Counter {
 public:
  explicit Counter(const Appraiser& appraiser)
      : appraiser_(appraiser), view_(appraiser.view()), players_(view_.match.players.size()) {}

  std::vector<PlayerFigures> count() && {
    for (const CarTrack& car : view_.match.car_tracks) add_time(car);
    for (const Player& player : view_.match.players) set_exposure(player);
    add_incidents();
    add_kickoffs();
    for (const Touch& touch : view_.play.touches) ++of(touch.player, Habit::giveaways).out_of;
    for (const Shot& shot : appraiser_.shots()) {
      Figure& shots = of(shot.touch.player, Habit::missed_shots);
      ++shots.out_of;
      if (shot.outcome != Shot::goal) ++shots.amount;
    }
    return std::move(players_);
  }

 private:
  PlayerFigures& of(PlayerId player) { return players_[static_cast<std::size_t>(player)]; }
  Figure& of(PlayerId player, std::size_t habit) { return of(player).by_habit[habit]; }

  /// It counts the same time as the statistic `percent_zero_boost`.
  void add_time(const CarTrack& car) {
    const CarTable& cars = view_.play.states.cars;
    const float* const boost =
        cars.boost.empty() ? nullptr : cars.boost.data() + cars.row(car, car.frames.first);
    float free = 0, empty = 0;
    for (int frame = car.frames.first; frame < car.frames.end; ++frame) {
      const float seconds = free_seconds_[static_cast<std::size_t>(frame)];
      free += seconds;
      if (boost != nullptr && boost[frame - car.frames.first] <= 0) empty += seconds;
    }
    of(car.player).seconds += free;
    if (cars.boost.empty()) return;
    of(car.player, Habit::empty_tank).amount += empty;
    of(car.player, Habit::empty_tank).out_of += free;
  }

  void set_exposure(const Player& player) {
    const bool has_teammate =
        std::ranges::count(view_.match.players, player.team, &Player::team) > 1;
    for (std::size_t habit = 0; habit < habits.size(); ++habit) {
      if (habits[habit].unit == Habit::per_five_minutes &&
          (has_teammate || habit != Habit::double_commits))
        of(player.id, habit).out_of = of(player.id).seconds / five_minutes;
    }
  }

  void add_incidents() {
    for (const Incident& incident : appraiser_.incidents()) {
      const bool is_fifty = incident.kind == MomentKind::fifty;
      if (is_fifty) ++of(incident.player, Habit::lost_fifties).out_of;
      const auto result = is_fifty ? appraiser_.result_of(incident) : std::nullopt;
      if (const auto habit = habit_counting(incident.kind, result))
        ++of(incident.player, *habit).amount;
    }
  }

  void add_kickoffs() {
    for (const Kickoff& kickoff : kickoffs_in(view_)) {
      for (int team = 0; const std::optional<PlayerId> taker : kickoff.takers) {
        if (taker && kickoff.is_played_out()) {
          ++of(*taker, Habit::lost_kickoffs).out_of;
          if (kickoff.challenge.winner == 1 - team) ++of(*taker, Habit::lost_kickoffs).amount;
        }
        ++team;
      }
    }
  }

  const Appraiser& appraiser_;
  const PlayView& view_;
  std::vector<float> free_seconds_ = free_seconds_in(view_.match.timeline);
  std::vector<PlayerFigures> players_;
};

}  // namespace

MatchFigures figures_of(const Appraiser& appraiser, PlayerId player) {
  const std::vector<PlayerFigures> everyone = Counter(appraiser).count();
  const PlayerFigures& own = everyone[static_cast<std::size_t>(player)];
  MatchFigures figures{.seconds = own.seconds};
  const int others = static_cast<int>(everyone.size()) - 1;
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    LobbyFigures& lobby = figures.by_habit[habit];
    lobby = {.own = own.by_habit[habit], .others = {}, .other_players = others};
    for (const PlayerFigures& other : everyone) {
      if (&other == &own) continue;
      lobby.others.amount += other.by_habit[habit].amount / static_cast<float>(others);
      lobby.others.out_of += other.by_habit[habit].out_of / static_cast<float>(others);
    }
  }
  return figures;
}

}  // namespace runback::rocket_league
