// A body between two states whose physics ticks are known.
//
// On each tick the game first changes a body's velocity, and then moves it by the new velocity. The
// path here obeys that, and ends on the second state. Its orientation follows its spin likewise.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "rocket_league/game/air_control.hpp"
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

class Steps {
 public:
  /// Over more ticks than these, the two ends say too little about the middle.
  static constexpr int most = 30;

  /// Whether the speeds at the two ends can explain the way between them.
  RUNBACK_INLINE static bool can_join(const BodyLanes& from, const BodyLanes& to, int count) {
    constexpr float timing_slack = 0.05F;
    constexpr float correction = 50;  // uu
    const float speed =
        std::sqrt(std::max(length_squared(from.velocity), length_squared(to.velocity)));
    const float reach = speed * (static_cast<float>(count) * tick_seconds + timing_slack);
    return count > 0 && count <= most &&
           length_squared(to.location - from.location) <= square(reach + correction);
  }

  RUNBACK_INLINE Steps(const BodyLanes& from, const BodyLanes& to, int count, BodyKind kind,
                       const std::optional<Impulse>& impulse = {})
      : location_(from.location),
        rotation_(from.rotation),
        count_(static_cast<float>(count)),
        per_step_(1 / count_),
        impulse_step_(static_cast<float>(impulse ? impulse->step : count)),
        lowest_(floor_between(from.location, to.location, kind)),
        coning_(cross(to.angular_velocity, from.angular_velocity) *
                (square(count_ * tick_seconds) / 12)),
        linear_(fit_velocity(from, to, impulse)),
        angular_(fit_spin(from, to, impulse && impulse->changes_spin)) {}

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

  RUNBACK_INLINE Rate fit_velocity(const BodyLanes& from, const BodyLanes& to,
                                   const std::optional<Impulse>& impulse) const {
    constexpr float usual_bulge = 60;  // uu/s
    return fit(from.velocity, to.velocity, to.location - from.location,
               impulse ? lanes_of(impulse->velocity) : four_times(0), usual_bulge);
  }

  RUNBACK_INLINE Rate fit_spin(const BodyLanes& from, const BodyLanes& to, bool jumps) const {
    constexpr float usual_bulge = 1;  // rad/s
    // The game limits the spin after it has turned the car, so at the limit a car turns faster than
    // that.
    const bool is_limited = is_at_limit(from.angular_velocity) || is_at_limit(to.angular_velocity);
    return fit(from.angular_velocity, to.angular_velocity,
               turn_between(from.rotation, to.rotation) - coning_,
               jumps ? to.angular_velocity - from.angular_velocity : four_times(0),
               is_limited ? 0 : usual_bulge);
  }

  RUNBACK_INLINE Rate fit(Float4 from, Float4 to, Float4 travel, Float4 impulse,
                          float usual_bulge) const {
    const Float4 change = to - from - impulse;
    Rate rate{from, change * per_step_, four_times(0), impulse,
              travel - (from * count_ + change * ((count_ + 1) / 2) +
                        impulse * (count_ - impulse_step_)) *
                           tick_seconds};
    if (impulse_step_ < count_ || count_ < 2 || usual_bulge == 0) return rate;

    // A miss that no likely force explains is a wrong tick or a correction, and must not bend the
    // rate.
    const float bulge_travel = count_ * (square(count_) - 1) * (tick_seconds / 6);
    const float per_travel = 1 / bulge_travel;
    const float height = std::sqrt(length_squared(rate.miss)) * per_travel * square(count_ / 2);
    const float highest = usual_bulge + 0.4F * std::sqrt(length_squared(change));
    rate.bulge =
        rate.miss * lesser(four_times(per_travel * highest / height), four_times(per_travel));
    rate.miss = rate.miss - rate.bulge * bulge_travel;
    return rate;
  }

  /// The first orientation after this turn. Short series stand in for the sine and cosine.
  RUNBACK_INLINE Float4 turned(Float4 turn) const {
    const float half_squared = length_squared(turn) / 4;
    const float cosine = 1 - half_squared * (0.5F - half_squared * (1.0F / 24));
    const float sine = 0.5F - half_squared * (1.0F / 12 - half_squared * (1.0F / 240));
    return normalised(rotation_ * cosine +
                      turning(BodyLanes{location_, rotation_, Float4{}, turn * sine}));
  }

  Float4 location_, rotation_;
  float count_, per_step_, impulse_step_;
  Float4 lowest_;  // keeps the body out of the floor
  Float4 coning_;  // what a turn gains because the spin's axis moves
  Rate linear_, angular_;
};

/// By Steps where they can join the two states, and else by interpolate().
RigidBody step_between(const RigidBody& from, const RigidBody& to, int count, int step,
                       BodyKind kind);

}  // namespace runback
