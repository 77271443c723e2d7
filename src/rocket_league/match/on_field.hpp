#pragma once

#include <span>
#include <vector>

#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Who is on the field, for walks through a match. It searches only when that has changed.
class OnField {
 public:
  explicit OnField(const Match& match);

  /// To one of the match's frames. Returns whether the bodies may be others than before.
  bool move_to(int frame) {
    if (unchanged_.contains(frame)) return false;
    look_at(frame);
    return true;
  }

  /// The frames around this one that have the same bodies.
  FrameRange unchanged() const { return unchanged_; }
  /// By player.
  std::span<const CarTrack* const> cars() const { return cars_; }
  /// The match's own, or null.
  const BallTrack* ball() const { return ball_; }

 private:
  void look_at(int frame);

  const Match& match_;
  std::vector<int> changes_;  // the frames on which a track begins or ends
  FrameRange unchanged_;
  std::vector<const CarTrack*> cars_;
  const BallTrack* ball_ = nullptr;
};

}  // namespace runback::rocket_league
