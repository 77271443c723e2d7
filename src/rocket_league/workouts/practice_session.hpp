#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/engine/engine.hpp"
#include "rocket_league/workouts/standing.hpp"
#include "rocket_league/workouts/workout.hpp"
#include "store/progress_file.hpp"

namespace runback::practice {

/// What lasts from one drill to the next, in any host: the player's progress, and the workout. An
/// Entry that a call returns is the one that the host should load next.
class PracticeSession {
 public:
  explicit PracticeSession(const Home& home) : file_(home) {}

  std::optional<Entry> start_workout(std::vector<Entry> entries,
                                     std::optional<std::uint32_t> shuffle_seed, bool only_due);
  void end_workout() { workout_.reset(); }
  bool is_in_workout() const { return workout_ && workout_->current() != nullptr; }
  std::optional<Entry> skip();

  /// For a drill that has just been loaded. It moves the start to where the player left it.
  void begin(Engine& engine);
  /// After begin(), and whenever the player's options change. If `adapts`, the level of a workout's
  /// drill sets the speed and the variation that the player has left at their defaults.
  void set_options(Engine& engine, Options own, bool adapts);
  /// After each tick or frame.
  std::optional<Entry> follow(Engine& engine);

  /// Whether each attempt at the loaded drill succeeded, since this session first met it.
  const std::vector<bool>& results() const { return results_.at(id_.text); }
  /// Empty without a workout.
  std::vector<std::string> workout_status() const;
  /// Empty unless the loaded drill is played at its level.
  std::optional<std::string> level_line(const Engine& engine) const;
  /// The engine's, the level's and the workout's.
  std::vector<std::string> status_lines(const Engine& engine) const;
  /// What the player should be told, once: problems, and a workout's summary.
  Warnings take_messages();
  /// Only the problems, for a host that shows the workout's status all the time.
  Warnings take_problems() { return file_.poll(); }
  /// Waits for the file, and returns its problems.
  Warnings finish() { return file_.flush(); }

 private:
  std::optional<Entry> next_entry();

  ProgressFile file_;
  std::optional<Workout> workout_;
  std::optional<std::string> choice_note_;  // on the drills that it took
  DrillId id_;                              // of the drill that is loaded
  Progress::Drill drill_;
  /// In a workout. It stays as it was on loading, since a new variation would restart the attempt.
  std::optional<Standing> standing_;
  bool adapts_ = false;
  Tick own_start_ = 0;  // its start before the player moved it
  Seat own_seat_ = 0;
  bool is_decided_ = false;  // for the workout, which waits for the next drill
  bool has_asked_for_next_ = false;
  std::map<std::string, std::vector<bool>> results_;  // by the id of a drill
  Warnings messages_;
};

}  // namespace runback::practice
