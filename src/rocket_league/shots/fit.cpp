#include "rocket_league/shots/fit.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/engine/rehearsal_rules.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/shots/ball_fit.hpp"
#include "rocket_league/shots/meeting.hpp"
#include "rocket_league/shots/shot_trial.hpp"

namespace runback::shots {
namespace {

using practice::seconds_in;
using training::PackType;

constexpr Tick time_after_meeting = 4 * ticks_per_second;

/// How far a start got, in order. The one that got furthest says why a drill is no shot.
enum class Obstacle : std::uint8_t { no_start, ball, curve, not_going_in, idle_wins, reach };
constexpr std::array obstacle_texts{
    "your car is never rolling forwards on the floor in the seconds before, as a shot needs",
    "no ball without spin and without another touch arrives as the recorded one did",
    "the ball comes off a post, a corner or a ramp, where the game may bounce it otherwise",
    "by itself the ball would not go in, so there is nothing to save",
    "the shot would be won without driving",
    "no drive was found that gets to the ball in time"};

/// The game's player is blue, so an orange player's field is turned round.
RigidBody seen_as_blue(const RigidBody& body, int team) {
  const Quat turn = team == 0 ? Quat{1, 0, 0, 0} : Quat{0, 0, 0, 1};
  return {turn * body.location, turn * body.rotation, turn * body.velocity};
}

class Fitter {
 public:
  explicit Fitter(const Scenario& scenario)
      : drill_(practice::Playback(scenario), practice::simulator_host(true)),
        playback_(drill_.playback()),
        team_(playback_.drivers()[drill_.seat()].team) {}

  Fit run() {
    for (const Meeting& meeting : meetings_in(playback_, drill_.seat())) {
      meeting_ = meeting;
      for (const Tick start : starts()) {
        if (auto fit = fit_from(start)) return *fit;
      }
    }
    throw Error(obstacle_texts[static_cast<std::size_t>(furthest_)]);
  }

 private:
  /// How much velocity the car loses in a shot. Empty where a shot cannot begin.
  std::optional<float> loss_at(Tick tick) const {
    constexpr float highest = 25;
    constexpr float most_loss = 300;
    const auto car = playback_.car(drill_.seat(), tick);
    if (!car || car->body.location.z > highest || up_of(car->body.rotation).z < 0.98F)
      return std::nullopt;
    const RigidBody kept = training::car_of(training::shot_of({}, car->body, 0));
    const float loss = glm::distance(kept.velocity, car->body.velocity);
    return loss <= most_loss ? std::optional(loss) : std::nullopt;
  }

  /// The best first: as long before the meeting as the drill begins, with the car as it was, and
  /// after the last touch.
  std::vector<Tick> starts() const {
    constexpr Tick shortest = 7 * ticks_per_second / 10;
    constexpr Tick longest = 4 * ticks_per_second;
    const Tick takeover = playback_.tick_of(playback_.scenario().takeover.time);
    const float usual = std::clamp(seconds_in(meeting_.tick - takeover), 1.5F, 2.5F);
    const Tick free_from = last_touch(playback_, 0, meeting_.ball_tick + 1).value_or(0);

    std::vector<std::pair<float, Tick>> rated;
    for (Tick lead = shortest; lead <= std::min(longest, meeting_.tick);
         lead += ticks_per_second / 8) {
      const Tick start = meeting_.tick - lead;
      const auto loss = loss_at(start);
      if (!loss || start >= meeting_.ball_tick) continue;
      const float invented = seconds_in(std::max(0, free_from - start));
      rated.emplace_back(std::abs(seconds_in(lead) - usual) + *loss / 200 + 1.5F * invented, start);
    }
    std::ranges::sort(rated);
    std::vector<Tick> best;
    best.reserve(rated.size());
    for (const auto& [rating, start] : rated) best.push_back(start);
    return best;
  }

  /// From as much of the recorded flight as nobody touches, traced further back if need be. Failing
  /// that, from any flight that leads there.
  std::optional<RigidBody> ball_at(Tick start) {
    constexpr Tick clear_of_the_car = ticks_per_second / 10;
    const auto touch = last_touch(playback_, start + 1, meeting_.ball_tick + 1);
    const Tick free_from = touch ? *touch + clear_of_the_car : start;
    const Tick ticks = meeting_.ball_tick - start;
    if (const auto free = playback_.ball(free_from); free && free_from < meeting_.ball_tick) {
      if (auto ball = balls_.fit(traced_back(*free, free_from - start), meeting_.ball, ticks))
        return ball;
    }
    return balls_.fit(traced_back(meeting_.ball, ticks), meeting_.ball, ticks);
  }

  bool goes_into_own_goal(const ShotStart& start) {
    const Tick ticks = meeting_.tick + time_after_meeting - start.tick;
    return balls_.scoring_team(start.ball, ticks) == 1 - team_;
  }

  std::nullopt_t stop_at(Obstacle obstacle) {
    furthest_ = std::max(furthest_, obstacle);
    return std::nullopt;
  }

  std::optional<Fit> fit_from(Tick tick) {
    const auto ball = ball_at(tick);
    const auto car = playback_.car(drill_.seat(), tick);
    if (!ball || !car) return stop_at(Obstacle::ball);

    // What is proved is the shot as it is stored.
    const training::Shot shot =
        training::shot_of(seen_as_blue(*ball, team_), seen_as_blue(car->body, team_),
                          std::ceil(seconds_in(meeting_.tick + time_after_meeting - tick)));
    const ShotStart start{tick, seen_as_blue(training::ball_of(shot), team_),
                          seen_as_blue(training::car_of(shot), team_)};
    const RigidBody arrival = balls_.flown(start.ball, meeting_.ball_tick - tick);
    if (!arrives_as(arrival, meeting_.ball)) return stop_at(Obstacle::ball);
    if (balls_.meets_a_curve(start.ball, meeting_.tick - tick)) return stop_at(Obstacle::curve);

    const bool is_threat = goes_into_own_goal(start);
    const PackType type = meeting_.type.value_or(is_threat ? PackType::goalie : PackType::striker);
    if (type == PackType::goalie && !is_threat) return stop_at(Obstacle::not_going_in);

    const Ending idle = idle_ending(drill_, start, meeting_.tick + time_after_meeting);
    const bool ends_well =
        type == PackType::striker ? idle.scoring_team == team_ : idle.scoring_team != 1 - team_;
    if (idle.is_touched && ends_well) return stop_at(Obstacle::idle_wins);
    if (!can_reach(drill_, start, meeting_)) return stop_at(Obstacle::reach);

    return Fit{{type, shot},
               seconds_in(meeting_.tick - tick),
               glm::distance(arrival.location, meeting_.ball.location),
               glm::distance(arrival.velocity, meeting_.ball.velocity)};
  }

  practice::Engine drill_;
  const practice::Playback& playback_;
  int team_;
  Meeting meeting_;
  BallFitter balls_;
  Obstacle furthest_ = Obstacle::no_start;
};

}  // namespace

Fit fit_shot(const Scenario& drill) {
  physics::require_physics();
  if (!practice::is_soccar(drill))
    fail("it is {} on {}, and a shot is Soccar in the standard arena", drill.mode, drill.map);
  for (const std::string& mutator : drill.mutators) {
    if (mutator != rocket_league::unlimited_boost_mutator)
      fail("its match had a mutator that a shot cannot have: {}", mutator);
  }
  if (drill.start_only) fail("it is a shot of a training pack already");
  if (!drill.focus.player) fail("it has no player");
  return Fitter(drill).run();
}

}  // namespace runback::shots
