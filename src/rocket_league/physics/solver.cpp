#include "rocket_league/physics/solver.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/physics/plan.hpp"

namespace runback::physics {

namespace {

using practice::Stage;

// The search counts simulated ticks and not seconds, so that it repeats.
constexpr int ticks_to_find_a_win = 220'000;
constexpr int ticks_to_find_a_better_win = 110'000;
constexpr int tries_for_difficulty = 8;
constexpr float good_enough = 0.5F;  // of a win's drawbacks
constexpr std::size_t plans_kept = 4;

struct Try {
  Plan plan;
  InputScript script{};
  bool wins = false;
  bool uses_curves = false;
  float seconds_on_ball = 0;  ///< from the first touch to the last
  float promise = 0;          ///< how near a loss came to a win
};

/// Follows the plan up to its touch, and then plays on as the rivals' driver does.
class PlannedDriver {
 public:
  PlannedDriver(const Plan& plan, Seat seat) : bot_(seat, Skill::all_star) {
    if (const auto* detour = std::get_if<Detour>(&plan)) detour_ = *detour;
    if (const auto* strike = std::get_if<Strike>(&plan)) {
      striker_.emplace(*strike);
      touch_ = strike->touch;
    }
  }

  /// Whether the planned touch is past.
  bool is_overdue(Tick now) const { return striker_ && now > touch_ + ticks_per_second / 4; }

  Controls controls(const Simulation& simulation, Tick now) {
    const practice::Engine& engine = simulation.engine();
    const std::optional<CarState>& seen = simulation.cars()[engine.seat()];
    const CarState car = seen.value_or(car_at_start(engine));
    forecast_.follow(simulation.world().ball());
    if (striker_ && !is_overdue(now)) return striker_->controls(now, car);
    if (detour_ && now > detour_->touch && has_left_recording(simulation, now)) detour_.reset();
    if (const auto controls = detour_ ? follow_path(engine, *detour_, now, car) : std::nullopt)
      return *controls;
    return seen ? bot_.controls(simulation.cars(), forecast_) : Controls{.throttle = 1};
  }

 private:
  static bool has_left_recording(const Simulation& simulation, Tick now) {
    constexpr float far = 300;
    const auto recorded = simulation.engine().recorded_ball(now);
    return !recorded || glm::distance(recorded->location, simulation.world().ball().location) > far;
  }

  std::optional<Detour> detour_;
  std::optional<Striker> striker_;
  Tick touch_ = 0;
  Bot bot_;
  BallForecast forecast_;
};

/// From 0 for a ball that is a field's length from the goal that the team attacks, to 1 inside it.
float nearness_to_goal(Vec3 ball, int team) {
  const Vec3 mouth{std::clamp(ball.x, -700.0F, 700.0F), team == 0 ? 5'200 : -5'200,
                   std::min(ball.z, 450.0F)};
  return 1 - std::sqrt(glm::distance(ball, mouth) / 10'000);
}

/// The ramps, corners and posts, where our arena differs a little from the game's.
bool is_at_a_curve(Vec3 place, float radius) {
  constexpr float ramp = 160;
  const rocket_league::Arena& arena = rocket_league::standard_arena();
  const Vec3 edge = glm::abs(place) + radius;
  const bool is_before_goal =
      arena.goal && edge.x < arena.goal->half_width && edge.z < arena.goal->height;
  return std::min(arena.side.distance(edge.x, edge.y), arena.slant.distance(edge.x, edge.y)) <
             ramp ||
         (edge.y > arena.half_length - ramp && !is_before_goal);
}

bool is_play_at_a_curve(const Simulation& simulation) {
  const practice::Engine& engine = simulation.engine();
  const std::optional<CarState>& car = simulation.cars()[engine.seat()];
  return (car && is_at_a_curve(car->location, 0)) ||
         (engine.verdict_so_far().first_touch &&
          is_at_a_curve(simulation.world().ball().location, rocket_league::standard_ball.radius));
}

class Search {
 public:
  Search(const Setting& setting, std::stop_token stop)
      : setting_(setting), stop_(std::move(stop)), planner_(plan_from_absence(setting)) {}

  Solution run() {
    consider(play(planner_.recorded()));
    if (!is_over()) consider(play(LikeABot{}));
    for (std::size_t round = 0; !is_over(); ++round) {
      // A broad look first, and then mostly around what came nearest.
      constexpr std::size_t broad_rounds = 24;
      if (round < broad_rounds || round % 3 == 0 || nearest_.empty()) {
        consider(play(planner_.fresh()));
      } else {
        const std::size_t parent = round % 3 == 1 ? 0 : round / 3 % nearest_.size();
        improve(parent, round % 2 == 0 ? 1.0F : 2.5F);
      }
    }
    if (!best_.difficulty && !nearest_.empty()) best_.script = nearest_.front().script;
    return best_;
  }

 private:
  static Planner plan_from_absence(const Setting& setting) {
    Simulation simulation = simulation_of(setting, Driver::absent);
    BallPath path{simulation.engine().varied_start() + 1, {}};
    while (simulation.engine().stage() != Stage::finished) {
      simulation.step();
      path.places.push_back(simulation.world().ball().location);
    }
    return {simulation.engine(), std::move(path)};
  }

  bool is_over() const {
    if (stop_.stop_requested()) return true;
    if (!best_.difficulty) return ticks_ >= ticks_to_find_a_win;
    return least_drawbacks_ <= good_enough || ticks_ >= ticks_to_find_a_better_win;
  }

  Try play(const Plan& plan) {
    Simulation simulation = simulation_of(setting_, Driver::person);
    const practice::Engine& engine = simulation.engine();
    const int team = engine.playback().drivers()[engine.seat()].team;
    const practice::Verdict& verdict = engine.verdict_so_far();
    PlannedDriver driver(plan, engine.seat());
    Try attempt{plan};
    float nearness = 0;
    for (Tick tick = 0; engine.stage() != Stage::finished; ++tick, ++ticks_) {
      const Tick now = engine.varied_start() + tick;
      if (driver.is_overdue(now) && !verdict.first_touch) break;
      simulation.step(attempt.script.press(tick, driver.controls(simulation, now)));
      attempt.uses_curves = attempt.uses_curves || is_play_at_a_curve(simulation);
      if (verdict.hit)
        nearness = std::max(nearness, nearness_to_goal(simulation.world().ball().location, team));
    }
    attempt.wins = engine.stage() == Stage::finished && verdict.is_success();
    if (verdict.hit && verdict.first_touch)
      attempt.seconds_on_ball = practice::seconds_in(verdict.hit->tick - *verdict.first_touch);

    constexpr float far = 1'000;
    if (!verdict.hit) {
      attempt.promise = -1 - (verdict.nearest ? verdict.nearest->gap : far) / far;
    } else {
      const bool concedes = verdict.outcome == practice::Outcome::conceded;
      attempt.promise = nearness + (concedes ? -1 : std::clamp(2 * verdict.surplus, -0.5F, 0.0F));
    }
    return attempt;
  }

  /// A child that does better takes its parent's place, so that one idea cannot fill the list.
  void improve(std::size_t parent, float amount) {
    Try child = play(planner_.varied(nearest_[parent].plan, amount));
    if (!child.wins && child.promise <= nearest_[parent].promise) return;
    nearest_.erase(nearest_.begin() + static_cast<std::ptrdiff_t>(parent));
    consider(std::move(child));
  }

  void consider(Try attempt) {
    if (attempt.wins) {
      note_win(std::move(attempt));
      return;
    }
    const auto place =
        std::ranges::upper_bound(nearest_, attempt.promise, std::greater{}, &Try::promise);
    nearest_.insert(place, std::move(attempt));
    if (nearest_.size() > plans_kept) nearest_.pop_back();
  }

  /// A win that a hair's difference undoes would not come again on another build of the physics.
  bool wins_again(const InputScript& script, float nudge) {
    Simulation simulation = simulation_of(setting_, Driver::person);
    for (Tick tick = 0; simulation.engine().stage() != Stage::finished; ++tick, ++ticks_) {
      Controls controls = script.at(tick);
      if (tick < ticks_per_second / 4) controls.steer = controls.steer * 0.99F + nudge;
      simulation.step(controls);
    }
    return simulation.engine().verdict_so_far().is_success();
  }

  float difficulty_of(const Plan& plan) {
    // The bot's plan has nothing to vary, so it counts as the narrowest win.
    if (std::holds_alternative<LikeABot>(plan)) return 1;
    int losses = 0;
    for (int number = 0; number < tries_for_difficulty; ++number)
      losses += play(planner_.varied(plan, 1)).wins ? 0 : 1;
    return static_cast<float>(losses) / tries_for_difficulty;
  }

  void note_win(Try win) {
    constexpr float nudge = 0.002F;
    // One clean touch is easier to copy than a long play.
    float drawbacks = (win.uses_curves ? 1.0F : 0.0F) + std::min(win.seconds_on_ball / 2, 1.0F);
    if (drawbacks >= least_drawbacks_) return;
    if (!wins_again(win.script, nudge) || !wins_again(win.script, -nudge)) drawbacks += 2;
    if (drawbacks >= least_drawbacks_) return;
    const float difficulty = difficulty_of(win.plan);
    if (drawbacks + difficulty >= least_drawbacks_) return;
    least_drawbacks_ = drawbacks + difficulty;
    best_ = {std::move(win.script), difficulty};
  }

  const Setting& setting_;
  std::stop_token stop_;
  Planner planner_;
  int ticks_ = 0;
  std::vector<Try> nearest_;  // the losses with the most promise, best first
  Solution best_;
  float least_drawbacks_ = std::numeric_limits<float>::max();
};

}  // namespace

Simulation simulation_of(const Setting& setting, Driver driver) {
  Simulation simulation(practice::Playback(setting.scenario), driver, setting.skill);
  simulation.engine().set_options(setting.options);
  if (setting.start) simulation.engine().step(*setting.start - simulation.engine().start());
  simulation.engine().begin_at_once();
  return simulation;
}

void play_back(Simulation& simulation, const InputScript& script) {
  for (Tick tick = 0; simulation.engine().stage() != Stage::finished; ++tick)
    simulation.step(script.at(tick));
}

Solution solve(const Setting& setting, const std::stop_token& stop) {
  return Search(setting, stop).run();
}

}  // namespace runback::physics
