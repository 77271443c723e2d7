// When an attempt is over, and whether it succeeded. docs/practice.md has the rules in words.
#pragma once

#include <optional>

#include "rocket_league/engine/advantage.hpp"
#include "rocket_league/engine/aim.hpp"
#include "rocket_league/engine/verdict.hpp"

namespace runback::practice {

/// Follows one attempt at a time. Only the constructor allocates.
class Judge {
 public:
  void begin(const Playback& playback, Seat seat, Tick start, const Host& host);

  /// A ball that is not free still follows the recording.
  std::optional<Verdict> decide(const Playback& playback, const Observation& seen, Tick now,
                                bool ball_is_free);

  /// What is known of the attempt before its end.
  const Verdict& so_far() const { return attempt_.verdict; }

 private:
  struct Attempt {
    Aim aim = Aim::free_play;
    Seat seat = 0;
    int team = 0;
    bool host_reports_goals = true;
    Tick key = 0;
    Tick end_of_set_up = 0;
    Tick deadline = 0;
    float advantage_to_reach = 0;

    Verdict verdict{};
    std::optional<Tick> first_hit{};
    bool is_hit_weighed = false;
    bool opponent_touched_last = false;
    std::optional<Tick> harmless_since{};
    // From the key tick or the player's first hit, whichever comes first.
    std::optional<Tick> began_at{};
    float advance_at_beginning = 0;
  };

  void note_own_play(const Observation& seen, const RigidBody& ball);
  void note_touches(const Playback& playback, const Observation& seen, const RigidBody& ball,
                    bool ball_is_free);
  std::optional<Outcome> outcome_of(const Playback& playback, const Observation& seen,
                                    bool ball_is_free);
  std::optional<int> scoring_team(const Playback& playback, const Observation& seen) const;
  /// Whether the ball has been no threat to that team's goal for a moment.
  bool stays_harmless(const Playback& playback, const RigidBody& ball, int team);
  bool has_settled() const;
  /// Notes in the verdict how the field stands, and returns whether that is good enough.
  bool weigh(const Playback& playback, const Observation& seen);
  std::optional<Outcome> defence(const Playback& playback, const Observation& seen,
                                 const RigidBody& ball);
  std::optional<Outcome> challenge(const Playback& playback, const Observation& seen,
                                   const RigidBody& ball);
  std::optional<Outcome> play_on_ball(const Playback& playback, const Observation& seen,
                                      const RigidBody& ball);

  Attempt attempt_;
  Tick now_ = 0;
  FieldReader field_;
};

}  // namespace runback::practice
