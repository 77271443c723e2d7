#include "rocket_league/workouts/practice_session.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "os/platform.hpp"
#include "rocket_league/engine/words.hpp"
#include "rocket_league/workouts/due_drills.hpp"

namespace runback::practice {

std::optional<Entry> PracticeSession::start_workout(std::vector<Entry> entries,
                                                    std::optional<std::uint32_t> shuffle_seed,
                                                    bool only_due) {
  choice_note_ = only_due ? keep_due(entries, file_.progress(), platform::today()) : std::nullopt;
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
  const auto past = file_.progress().of(id_);
  standing_ = only_if(is_in_workout(), past ? standing_of(*past, platform::today()) : Standing{});
  if (past) {
    engine.step(ticks_in(past->moved_start));
    drill_.moved_start = static_cast<double>(engine.start() - own_start_) / ticks_per_second;
  }
}

void PracticeSession::set_options(Engine& engine, Options own, bool adapts) {
  adapts_ = adapts;
  if (adapts && standing_) {
    const Level& level = levels[standing_->level];
    if (own.speed == Options{}.speed) own.speed = level.speed;
    if (own.variation == Options{}.variation && level.variation > 0) {
      own.variation = level.variation;
      // Each turn has a new engine, which would otherwise draw the same variation again.
      own.seed += standing_->attempts;
    }
  }
  engine.set_options(own);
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
  if (!workout_) return {};
  std::vector<std::string> lines = workout_->status();
  if (choice_note_ && is_in_workout()) lines.push_back(*choice_note_);
  return lines;
}

std::optional<std::string> PracticeSession::level_line(const Engine& engine) const {
  if (!adapts_ || !standing_) return std::nullopt;
  return formatted("{}: {:.0f}% speed, {:.0f}% variation", level_text(standing_->level),
                   100 * engine.options().speed, 100 * engine.options().variation);
}

std::vector<std::string> PracticeSession::status_lines(const Engine& engine) const {
  std::vector<std::string> lines = practice::status_lines(engine);
  if (const auto level = level_line(engine)) lines.push_back(*level);
  std::ranges::move(workout_status(), std::back_inserter(lines));
  return lines;
}

Warnings PracticeSession::take_messages() {
  std::ranges::move(file_.poll(), std::back_inserter(messages_));
  return std::exchange(messages_, {});
}

}  // namespace runback::practice
