#include "rocket_league/scenario/path_prediction.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace runback::scenario_format {
namespace {

using Whole = std::int64_t;

constexpr Whole ticks_in_second = 120;
constexpr Whole one = 1 << 24;  // of a fraction
/// A spin of 1 rad/s for a second. Every turn and every way here is such a sum over ticks.
constexpr Whole radian = 10'000 * ticks_in_second;

Whole3 scaled(Whole3 vector, Whole factor, Whole divisor) {
  return {divided(vector.x * factor, divisor), divided(vector.y * factor, divisor),
          divided(vector.z * factor, divisor)};
}

Whole3 limited(Whole3 vector, Whole reach) {
  return glm::clamp(vector, -reach, reach);
}

Whole inner(Whole3 a, Whole3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

Whole3 outer(Whole3 a, Whole3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// Rounded down. A double's root is exact enough for that below 2^52.
Whole size_of(Whole3 vector) {
  return static_cast<Whole>(std::sqrt(static_cast<double>(inner(vector, vector))));
}

Whole4 product(Whole4 a, Whole4 b) {
  return {Whole3(b) * a.w + Whole3(a) * b.w + outer(Whole3(a), Whole3(b)),
          a.w * b.w - inner(Whole3(a), Whole3(b))};
}

/// The sum over `step` ticks of a rate that changes evenly in `count` ticks.
Whole3 even_sum(Whole3 from, Whole3 to, Whole count, Whole step) {
  return from * step + scaled(to - from, step * (step + 1), 2 * count);
}

/// Short series stand in for the sine and the cosine.
Whole4 turned(Whole4 rotation, Whole3 turn) {
  const Whole3 half = scaled(limited(turn, 2 * radian), one, 2 * radian);
  const Whole square = inner(half, half) / one;
  const Whole fourth = square * square / one;
  const Whole4 result =
      product({scaled(half, one - square / 6 + fourth / 120, one), one - square / 2 + fourth / 24},
              rotation);
  return {scaled(Whole3(result), 1, one), divided(result.w, one)};
}

/// A short series stands in for the arcsine.
Whole3 turn_from(Whole4 from, Whole4 to) {
  const Whole4 turn = product(to, {-Whole3(from), from.w});
  const Whole3 sine = limited(
      scaled(Whole3(turn), turn.w < 0 ? -one : one, quaternion_unit * quaternion_unit), one);
  const Whole square = inner(sine, sine) / one;
  const Whole fourth = square * square / one;
  return scaled(scaled(sine, one + square / 6 + fourth * 3 / 40, one), 2 * radian, one);
}

struct RateAndSum {
  Whole3 rate, sum;
};

/// A rate that changes evenly misses the sum `whole`. A parabola in the rate makes up for as much
/// of that as a force of the usual size can, and the rest is spread evenly.
RateAndSum rate_between(Whole3 from, Whole3 to, Whole3 whole, Whole count, Whole step,
                        Whole usual_bulge) {
  const Whole3 miss = limited(whole - even_sum(from, to, count, count), one);
  const Whole cubic = count * (count * count - 1);
  const Whole height = 3 * count * count * size_of(miss);
  const Whole highest =
      usual_bulge == 0 ? 0 : 2 * cubic * (usual_bulge + size_of(to - from) * 2 / 5);
  const Whole3 bulge = height > highest ? scaled(miss, highest * one / height, one) : miss;
  return {from + scaled(to - from, step, count) + scaled(bulge, 6 * step * (count - step), cubic),
          even_sum(from, to, count, step) + scaled(miss - bulge, step, count) +
              scaled(bulge, step * (step + 1) * (3 * count - 2 * step - 1), cubic)};
}

/// What a turn gains because the spin's axis moves.
Whole3 coning(Whole3 from, Whole3 to, Whole count) {
  return limited(scaled(outer(to, from), count * count, 12 * radian), radian);
}

bool spins_at_limit(Whole3 spin) {
  constexpr Whole nearly_fastest = 54'725;
  return size_of(spin) >= nearly_fastest;
}

}  // namespace

Whole3 velocity_after(Whole3 earlier, Whole3 last, Whole last_ticks, Whole ticks) {
  return last + scaled(last - earlier, ticks, last_ticks);
}

Whole3 location_after(const GridState& from, Whole3 velocity, Whole ticks) {
  return from.location +
         scaled(even_sum(from.velocity, velocity, ticks, ticks), 1, ticks_in_second);
}

Whole4 rotation_after(const GridState& from, Whole3 spin, Whole ticks) {
  return turned(from.rotation,
                even_sum(from.spin, spin, ticks, ticks) + coning(from.spin, spin, ticks));
}

GridState state_between(const GridState& from, const GridState& to, Whole count, Whole step) {
  constexpr Whole usual_speed_bulge = 6'000;
  constexpr Whole usual_spin_bulge = 10'000;
  const RateAndSum linear =
      rate_between(from.velocity, to.velocity, (to.location - from.location) * ticks_in_second,
                   count, step, usual_speed_bulge);
  const Whole3 gain = coning(from.spin, to.spin, count);
  const RateAndSum angular =
      rate_between(from.spin, to.spin, turn_from(from.rotation, to.rotation) - gain, count, step,
                   spins_at_limit(from.spin) || spins_at_limit(to.spin) ? 0 : usual_spin_bulge);
  return {
      from.location + scaled(linear.sum, 1, ticks_in_second), linear.rate, angular.rate,
      turned(from.rotation, angular.sum + scaled(gain, step * step * step, count * count * count))};
}

}  // namespace runback::scenario_format
