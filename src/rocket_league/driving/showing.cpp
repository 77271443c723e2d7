#include "rocket_league/driving/showing.hpp"

namespace runback::driving {
namespace {

constexpr practice::Tick time_to_look = 3 * ticks_per_second / 4;

/// Those under which a new engine's first attempt is this engine's next. What makes no difference
/// to the attempt is left out, so that it causes no new search.
practice::Options options_of_next_attempt(const practice::Engine& engine) {
  practice::Options options = engine.options();
  options.auto_retry = false;
  options.lead_in = false;
  options.speed = 1;
  if (options.variation > 0 || options.random_mirror)
    options.earlier_attempts += engine.counts().attempts;
  return options;
}

}  // namespace

Showing::Showing(const practice::Engine& engine, physics::Skill skill)
    : scenario_(engine.playback().scenario()),
      setting_{scenario_, options_of_next_attempt(engine), skill, engine.start()},
      search_(std::async(std::launch::async,
                         [this] { return physics::solve(setting_, stop_.get_token()); })) {}

bool Showing::is_of(const practice::Engine& engine, physics::Skill skill) const {
  return setting_.options == options_of_next_attempt(engine) && setting_.skill == skill &&
         setting_.start == engine.start();
}

bool Showing::step() {
  if (!solution_) {
    if (search_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return true;
    solution_ = search_.get();
  }
  if (has_found_nothing()) return false;
  if (!simulation_) {
    simulation_.emplace(physics::simulation_of(setting_, physics::Driver::person));
    pressed_ = solution_->script.at(0);
    simulation_->step(pressed_);  // so that there is something to draw
    tick_ = -time_to_look;
  }
  if (++tick_ <= 0) return true;
  const practice::Engine& engine = simulation_->engine();
  const bool is_over = engine.stage() == practice::Stage::finished;
  pressed_ = is_over ? Controls{} : solution_->script.at(tick_);
  simulation_->step(pressed_);
  return !is_over || !engine.has_paused();
}

}  // namespace runback::driving
