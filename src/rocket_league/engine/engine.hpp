#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "rocket_league/engine/judge.hpp"
#include "rocket_league/engine/mirror.hpp"
#include "rocket_league/engine/playback.hpp"
#include "rocket_league/engine/variation.hpp"

namespace runback::practice {

enum class Stage : std::uint8_t {
  watching,  ///< every car plays as recorded, the player's too; also in a lead-in
  held,      ///< all stands still until the player gives a fresh input
  playing,
  finished,
};

/// How the other cars of one side play.
enum class Others : std::uint8_t {
  recorded,
  reacting,  ///< as recorded until the play leaves the recording, and then by the host's bots
  none,
};
inline constexpr std::array<std::string_view, 3> others_names{"recorded", "reacting", "none"};

/// The Error lists the names.
Others others_named(std::string_view name);

struct Options {
  bool mirror = false;  ///< left for right
  bool auto_retry = true;
  float speed = 1;
  Others opponents = Others::recorded;
  Others teammates = Others::recorded;
  bool random_mirror = false;
  float variation = 0;  ///< from 0 to 1
  std::uint32_t seed = 0;
  bool lead_in = true;       ///< a car that starts on the move drives itself up to the start
  int earlier_attempts = 0;  ///< by another engine, whose variations this one goes on with

  bool has_reacting_cars() const {
    return opponents == Others::reacting || teammates == Others::reacting;
  }
  bool operator==(const Options&) const = default;
};

struct Counts {
  int attempts = 0;
  int successes = 0;

  bool operator==(const Counts&) const = default;
};

/// Makes every decision of a practice session, and knows nothing of the game's SDK. It starts held
/// at the scenario's takeover. Only the constructor allocates.
class Engine {
 public:
  explicit Engine(Playback playback, const Host& host = {});

  /// The result is valid until the next call.
  const Writes& tick(const Observation& seen);

  /// Plays the recording from its beginning, and then returns to the start of the attempt.
  void watch();
  /// Makes the moment being watched the start of the attempt.
  void take_over();
  void retry() { hold(start_); }
  /// Lets a held attempt begin on the next tick, without an input or a lead-in.
  void begin_at_once() { begins_at_once_ = true; }
  /// Moves the start of the attempt: from the moment being watched, or else from where it was.
  void step(Tick ticks);
  void choose(Seat seat);
  void set_options(const Options& options);
  /// Whether the last attempt succeeded, once for each. One that was broken off did not.
  std::optional<bool> take_result() { return std::exchange(result_, std::nullopt); }

  const Playback& playback() const { return playback_; }
  const Host& host() const { return host_; }
  const Options& options() const { return options_; }
  Seat seat() const { return seat_; }
  Stage stage() const { return stage_; }
  Tick now() const { return now_; }
  /// As it was chosen, and as it is varied for this attempt.
  Tick start() const { return start_; }
  Tick varied_start() const { return variation_.start; }
  bool is_mirrored() const {
    return options_.mirror != (options_.random_mirror && variation_.mirror);
  }
  /// While held: whether the player has let go of the controls, so that an input will count.
  bool is_armed() const { return armed_; }
  /// Whether the outcome has been on the screen for long enough.
  bool has_paused() const;
  const Counts& counts() const { return counts_; }
  const std::optional<Verdict>& last_verdict() const { return last_verdict_; }
  /// Of the attempt that is being played.
  const Verdict& verdict_so_far() const { return judge_.so_far(); }
  /// During a lead-in: how long it is until the player takes over.
  std::optional<Tick> ticks_to_hand_over() const {
    return is_leading_in_ ? std::optional(variation_.start - now_) : std::nullopt;
  }
  /// What the recorded player does on this tick.
  Controls recorded_controls() const;
  /// Mirrored as the attempt is. Empty after the recording.
  std::optional<Playback::Car> recorded_player(Tick tick) const;
  std::optional<RigidBody> recorded_ball(Tick tick) const;

 private:
  /// How another car is moved during an attempt.
  struct Rival {
    bool free = false;
    Tick away_until = 0;  // after a demolition that the recording does not have
  };

  void hold(Tick start);
  bool is_only_watching() const { return stage_ == Stage::watching && !is_leading_in_; }
  Tick lead_in_start() const;
  void lead_in();
  void release();
  void finish(const Verdict& verdict);
  void break_off();
  void advance(const Observation& seen);
  Tick end_of_driven_ball(Tick start) const;
  bool is_ball_free() const;
  bool has_left_recording(const Observation& seen) const;
  bool is_in_the_way(Seat seat, const Observation& seen) const;
  void free_what_is_touched(const Observation& seen);
  Others others_of(Seat seat) const;

  void write_ball();
  CarWrite varied_car(float share) const;
  CarWrite players_car(const Observation& seen);
  CarWrite rivals_car(Seat seat) const;
  CarWrite recorded_car(Seat seat) const;
  void write_pads(Tick before);

  template <class Value>
  Value oriented(const Value& value) const {
    return is_mirrored() ? mirrored(value) : value;
  }
  Tick last_driven_tick() const;

  Playback playback_;
  Host host_;
  Options options_;
  Seat seat_ = 0;
  Stage stage_ = Stage::held;
  Tick start_ = 0;
  Variation variation_;
  Tick now_ = 0;
  bool is_first_tick_ = true;  // of this stage, when the whole scene is set
  bool armed_ = false;
  bool begins_at_once_ = false;
  bool is_leading_in_ = false;

  Tick ball_free_at_ = 0;
  std::optional<Tick> flip_deadline_;
  Tick finished_at_ = 0;
  BySeat<Rival> rivals_;
  Judge judge_;

  Counts counts_;
  std::optional<Verdict> last_verdict_;
  std::optional<bool> result_;
  Writes writes_;
};

}  // namespace runback::practice
