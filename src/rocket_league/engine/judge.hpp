// When an attempt is over, and whether it succeeded. docs/practice.md has the rules in words.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rocket_league/engine/playback.hpp"

namespace runback::practice {

enum class Outcome : std::uint8_t {
  goal,
  conceded,
  timeout,
  demolished,
  saved,
  won,
  lost,
  touched
};
inline constexpr std::array<std::string_view, 8> outcome_names{
    "goal", "conceded", "timeout", "demolished", "saved", "won", "lost", "touched"};

inline std::string_view name_of(Outcome outcome) {
  return outcome_names[static_cast<std::size_t>(outcome)];
}

/// A goal for the player's team is a success in any drill. Each aim has only one of the others.
inline bool is_success(Outcome outcome) {
  using enum Outcome;
  return outcome == goal || outcome == saved || outcome == won || outcome == touched;
}

enum class Aim : std::uint8_t { free_play, score, defend, kickoff, challenge, keep, touch };

/// What this seat is to do. A drill's kind holds only for the player whose moment it is.
Aim aim_of(const Playback& playback, Seat seat);
/// When the recording has what the drill is about: the touch, the shot or the goal.
Tick key_tick_of(const Playback& playback, Seat seat, Tick start);

/// Follows one attempt. It allocates nothing.
class Judge {
 public:
  Judge() = default;
  Judge(const Playback& playback, Seat seat, Tick start, const Host& host);

  /// A ball that is not free still follows the recording.
  std::optional<Outcome> decide(const Playback& playback, const Observation& seen, Tick now,
                                bool ball_is_free);
  std::optional<Tick> first_touch() const { return first_touch_; }

 private:
  void note_touches(const Playback& playback, const Observation& seen, bool ball_is_free);
  std::optional<int> scoring_team(const Playback& playback, const Observation& seen) const;
  /// Whether the ball has been no threat to that team's goal for a moment.
  bool stays_harmless(const Playback& playback, const RigidBody& ball, int team);
  std::optional<Outcome> by_aim(const Playback& playback, const RigidBody& ball, bool ball_is_free);
  std::optional<Outcome> challenge(float advance) const;
  std::optional<Outcome> keep(float advance) const;

  Aim aim_ = Aim::free_play;
  Seat seat_ = 0;
  int team_ = 0;
  bool host_reports_goals_ = true;
  Tick key_ = 0;
  Tick deadline_ = 0;

  Tick now_ = 0;
  std::optional<Tick> first_touch_;  // the player's
  bool opponent_has_it_ = false;
  std::optional<Tick> harmless_since_;
  // From the key tick or the player's first touch, whichever comes first.
  std::optional<Tick> began_at_;
  float advance_at_beginning_ = 0;
};

}  // namespace runback::practice
