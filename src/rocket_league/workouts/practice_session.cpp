#include "rocket_league/workouts/practice_session.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "os/platform.hpp"
#include "rocket_league/engine/words.hpp"

namespace runback::practice {

std::optional<Entry> PracticeSession::start_workout(std::vector<Entry> entries,
                                                    std::optional<std::uint32_t> shuffle_seed) {
  workout_.emplace(std::move(entries), file_.progress(), shuffle_seed);
  return next_entry();
}

std::optional<Entry> PracticeSession::skip() {
  if (!workout_ || !is_in_workout()) return std::nullopt;
  // After an attempt, the workout has moved on already.
  if (!is_decided_ || has_asked_for_next_) workout_->skip();
  return next_entry();
}

std::optional<Entry> PracticeSession::next_entry() {
  is_decided_ = has_asked_for_next_ = true;
  if (!workout_) return std::nullopt;
  if (const Entry* entry = workout_->current()) return *entry;
  std::ranges::move(workout_->status(), std::back_inserter(messages_));
  return std::nullopt;
}

void PracticeSession::begin(Engine& engine) {
  const Scenario& scenario = engine.playback().scenario();
  const Scenario::Drill drill =
      scenario.drill.value_or(Scenario::Drill{.title = scenario.source.file});
  id_ = drill_id_of(scenario);
  drill_ = {id_.text, drill.kind, drill.title};
  results_.try_emplace(id_.text);
  own_start_ = engine.start();
  own_seat_ = engine.seat();
  is_decided_ = has_asked_for_next_ = false;
  if (const auto past = file_.progress().of(id_)) {
    const double seconds =
        std::clamp(past->moved_start, -limits::practice_seconds, limits::practice_seconds);
    engine.step(static_cast<Tick>(std::lround(seconds * ticks_per_second)));
    drill_.moved_start = static_cast<double>(engine.start() - own_start_) / ticks_per_second;
  }
}

std::optional<Entry> PracticeSession::follow(Engine& engine) {
  const std::optional<bool> success = engine.take_result();
  if (success) results_[id_.text].push_back(*success);
  // In another car it is another drill.
  if (engine.seat() == own_seat_) {
    const double moved = static_cast<double>(engine.start() - own_start_) / ticks_per_second;
    if (std::exchange(drill_.moved_start, moved) != moved || success)
      file_.add({id_, drill_, success, platform::today()});
  }
  if (success && workout_ && is_in_workout() && !std::exchange(is_decided_, true))
    workout_->note(*success);
  return is_decided_ && !has_asked_for_next_ && engine.has_paused() ? next_entry() : std::nullopt;
}

std::vector<std::string> PracticeSession::workout_status() const {
  return workout_ ? workout_->status() : std::vector<std::string>();
}

std::vector<std::string> PracticeSession::status_lines(const Engine& engine) const {
  std::vector<std::string> lines = practice::status_lines(engine);
  std::ranges::move(workout_status(), std::back_inserter(lines));
  return lines;
}

Warnings PracticeSession::take_messages() {
  std::ranges::move(file_.poll(), std::back_inserter(messages_));
  return std::exchange(messages_, {});
}

}  // namespace runback::practice
