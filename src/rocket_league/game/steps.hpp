// A body between two states whose physics ticks are known.
//
// On each tick the game first changes a body's velocity, and then moves it by the new velocity. The
// path here obeys that, and ends on the second state. Its orientation follows its spin likewise.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "rocket_league/game/curve.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "rocket_league/game/rules.hpp"

namespace runback {

/// A sudden change of velocity: a bounce, a touch, a jump or a flip.
struct Impulse {
  int step = 0;  ///< how many ticks pass before it
  Vec3 velocity{0};
  bool changes_spin = true;
};

/// The ball's bounce or touch between two states `count` ticks apart, if it had one.
std::optional<Impulse> impulse_on_ball(const RigidBody& from, const RigidBody& to, int count);

/// The turn from one orientation to the other in world axes, as long as its angle.
Vec3 turn_between(Quat from, Quat to);

class Steps {
 public:
  /// Over more ticks than these, the two ends say too little about the middle.
  static constexpr int most = 30;

  /// Whether the speeds at the two ends can explain the way between them.
  static bool can_join(const RigidBody& from, const RigidBody& to, int count);

  Steps(const RigidBody& from, const RigidBody& to, int count, BodyKind kind,
        const std::optional<Impulse>& impulse = {});

  RUNBACK_INLINE BodyLanes at(float step) const {
    const float share = step * per_step_;
    // Each weight of a rate comes with its sum over the ticks so far.
    const Weights weights{
        .steps = step,
        .slope_sum = (step + 1) * step / 2,
        .bulge = step * (count_ - step),
        .bulge_sum = (step + 1) * step * (count_ / 2 - (2 * step + 1) / 6),
        .impulse = step > impulse_step_ ? 1.0F : 0.0F,
        .impulse_sum = std::max(0.0F, step - impulse_step_),
        .miss = impulse_step_ < count_ ? std::clamp(step - impulse_step_, 0.F, 1.F) : share};
    return {greater(location_ + linear_.travel(weights), lowest_),
            turned(angular_.travel(weights) + coning_ * (share * share * share)),
            linear_.rate(weights), angular_.rate(weights)};
  }

 private:
  struct Weights {
    float steps, slope_sum, bulge, bulge_sum, impulse, impulse_sum, miss;
  };

  /// A velocity or a spin: a straight line in time, plus an impulse or else a parabola.
  struct Rate {
    Float4 start, slope, bulge, impulse;
    Float4 miss;  ///< the travel that all of these leave unexplained

    RUNBACK_INLINE Float4 rate(const Weights& w) const {
      return start + slope * w.steps + bulge * w.bulge + impulse * w.impulse;
    }
    RUNBACK_INLINE Float4 travel(const Weights& w) const {
      const Float4 sum =
          start * w.steps + slope * w.slope_sum + bulge * w.bulge_sum + impulse * w.impulse_sum;
      return sum * tick_seconds + miss * w.miss;
    }
  };

  Rate fit(Vec3 from, Vec3 to, Vec3 travel, Vec3 impulse, float usual_bulge) const;

  /// The first orientation after this turn. Short series stand in for the sine and cosine.
  RUNBACK_INLINE Float4 turned(Float4 turn) const {
    const float half_squared = dot(turn, turn) / 4;
    const float cosine = 1 - half_squared * (0.5F - half_squared * (1.0F / 24));
    const float sine = 0.5F - half_squared * (1.0F / 12 - half_squared * (1.0F / 240));
    return normalised(rotation_ * cosine +
                      turning(BodyLanes{location_, rotation_, Float4{}, turn * sine}));
  }

  Float4 location_, rotation_;
  float count_, per_step_, impulse_step_;
  Float4 lowest_;    // keeps the body out of the floor
  Float4 coning_{};  // what a turn gains because the spin's axis moves
  Rate linear_{}, angular_{};
};

/// By Steps where they can join the two states, and else by interpolate().
RigidBody step_between(const RigidBody& from, const RigidBody& to, int count, int step,
                       BodyKind kind);

}  // namespace runback
