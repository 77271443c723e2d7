// Questions about where everyone is in a play, on any of its frames.
#pragma once

#include <optional>
#include <vector>

#include "rocket_league/danger/danger.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {

/// For one thread.
class PlayView {
 public:
  struct Car : Movement {
    PlayerId player = 0;
    int team = 0;
    AirState air{};
    std::optional<float> boost{};

    float advance() const { return advance_of(location, team); }
    bool has_jumped() const { return !air.on_ground && (air.jumped || air.flipped); }
  };

  PlayView(const Match& whole_match, const Play& its_play);

  float seconds_between(int from, int to) const {
    return match.timeline.time(to) - match.timeline.time(from);
  }
  /// The frame this much later or, if negative, earlier. It stays within the play, and within the
  /// run of live play that the frame is in or follows.
  int shifted(int frame, float seconds) const;
  /// Until just after the ball first leaves the spot.
  bool is_part_of_kickoff(int frame) const;

  /// At the origin if there is none.
  Movement ball(int frame) const;
  std::optional<Car> car(PlayerId player, int frame) const;
  std::vector<Car> cars(int frame) const;
  /// Whether no teammate is nearer to the own goal, or to its line.
  bool is_last_defender(const Car& car, int frame) const;

  /// The touches after the first frame, up to and on the last.
  std::span<const Touch> touches_between(int after, int last) const;
  /// Null if the player has no touch on the frame.
  const Touch* touch_by(PlayerId player, int frame) const;

  bool knows_danger() const { return knows_danger_; }
  /// Empty outside live play, and in a match that the model does not know.
  std::optional<Danger> danger(int frame) const;
  /// The team's chance of a goal, less that of the opponents.
  std::optional<float> advantage(int team, int frame) const;

  const Match& match;
  const Play& play;

 private:
  Car car_on(const CarTrack& track, int frame) const;

  std::vector<FrameRange> runs_;  // of live play
  std::vector<int> kickoffs_;
  bool knows_danger_;
  mutable OnField field_;
};

}  // namespace runback::rocket_league
