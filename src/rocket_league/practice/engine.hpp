#pragma once

#include <cstdint>
#include <optional>

#include "rocket_league/practice/playback.hpp"
#include "rocket_league/practice/tick.hpp"

namespace runback::practice {

enum class Stage : std::uint8_t {
  watching,  ///< every car plays as recorded, the player's too
  held,      ///< all stands still until the player gives a fresh input
  playing,
  finished,
};

enum class Outcome : std::uint8_t { goal, conceded, timeout, demolished };

struct Options {
  bool mirror = false;  ///< left for right
  bool auto_retry = true;
  float speed = 1;
};

struct Counts {
  int attempts = 0;
  int goals = 0;

  bool operator==(const Counts&) const = default;
};

/// Makes every decision of a practice session, and knows nothing of the game's SDK. It starts held
/// at the scenario's takeover. Only the constructor allocates.
class Engine {
 public:
  explicit Engine(Playback playback);

  /// The result is valid until the next call.
  const Writes& tick(const Observation& seen);

  /// Plays the recording from its beginning, and then returns to the start of the attempt.
  void watch();
  /// Makes the moment being watched the start of the attempt.
  void take_over();
  void retry() { hold(start_); }
  /// Moves the start of the attempt: from the moment being watched, or else from where it was.
  void step(Tick ticks);
  void choose(Seat seat);
  void set_options(const Options& options);

  const Playback& playback() const { return playback_; }
  const Options& options() const { return options_; }
  Seat seat() const { return seat_; }
  Stage stage() const { return stage_; }
  Tick now() const { return now_; }
  /// While held: whether the player has let go of the controls, so that an input will count.
  bool is_armed() const { return armed_; }
  const Counts& counts() const { return counts_; }
  std::optional<Outcome> last_outcome() const { return last_outcome_; }

 private:
  /// How another car is moved during an attempt.
  struct Rival {
    bool free = false;
    Tick away_until = 0;  // after a demolition that the recording does not have
  };

  void hold(Tick start);
  void release();
  void finish(Outcome outcome);
  void advance(const Observation& seen);
  std::optional<Outcome> outcome_of(const Observation& seen) const;
  void free_what_is_touched(const Observation& seen);

  void write_ball();
  CarWrite players_car(const Observation& seen);
  CarWrite rivals_car(Seat seat) const;
  CarWrite recorded_car(Seat seat) const;
  void write_pads();

  RigidBody oriented(RigidBody body) const;
  Vec3 oriented(Vec3 vector) const;
  Tick last_driven_tick() const;

  Playback playback_;
  Options options_;
  Seat seat_ = 0;
  Stage stage_ = Stage::held;
  Tick start_ = 0;
  Tick now_ = 0;
  bool is_first_tick_ = true;  // of this stage, when the whole scene is set
  bool armed_ = false;

  Tick ball_free_at_ = 0;
  std::optional<Tick> flip_deadline_;
  Tick finished_at_ = 0;
  BySeat<Rival> rivals_;

  Counts counts_;
  std::optional<Outcome> last_outcome_;
  Writes writes_;
};

}  // namespace runback::practice
