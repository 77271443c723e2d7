#include "rocket_league/scenario/path_coder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <optional>

#include "rocket_league/scenario/validate.hpp"

namespace runback::scenario_format {
namespace {

constexpr float per_uu = 100;
constexpr float per_radian = 10'000;
// Old replays have coarser steps.
constexpr std::int64_t old_location_step = 100;
constexpr std::int64_t old_rate_step = 10;

/// Zero for what is out of reach.
std::int64_t nearest_whole(float value, double per_unit) {
  const double units = value * per_unit;
  return std::abs(units) < grid_reach ? static_cast<std::int64_t>(units + std::copysign(0.5, units))
                                      : 0;
}

Whole4 whole_quaternion(Quat rotation) {
  const auto whole = [](float part) { return nearest_whole(part, quaternion_unit); };
  return {whole(rotation.x), whole(rotation.y), whole(rotation.z), whole(rotation.w)};
}

int largest_of(Whole4 parts) {
  int largest = 0;
  for (int i = 1; i < 4; ++i) {
    if (std::abs(parts[i]) > std::abs(parts[largest])) largest = i;
  }
  return largest;
}

}  // namespace

/// A quaternion as a replay has it: three parts of 18 bits, from which the fourth follows. A gap
/// that was filled can have the opposite sign.
struct GridQuaternion {
  static constexpr std::int64_t steps = (1 << 18) - 1;
  static constexpr float step = std::numbers::sqrt2_v<float> / steps;

  int left_out = 0;
  bool is_negative = false;
  Whole4 parts{0};

  static GridQuaternion nearest(Quat rotation, int left_out) {
    const glm::vec4 all(rotation.x, rotation.y, rotation.z, rotation.w);
    GridQuaternion grid{left_out, all[left_out] < 0};
    for (int i = 0; i < 4; ++i) {
      const double place = (grid.is_negative ? -all[i] : all[i]) / double{step} + (steps + 1) / 2.0;
      grid.parts[i] = place > 0 ? static_cast<std::int64_t>(std::min(place, double{steps})) : 0;
    }
    return grid;
  }

  Quat rotation() const {
    glm::vec4 all(0);
    float rest = 1;
    for (int i = 0; i < 4; ++i) {
      if (i == left_out) continue;
      all[i] = (static_cast<float>(parts[i]) - steps / 2.0F) * step;
      rest -= all[i] * all[i];
    }
    all[left_out] = std::sqrt(std::max(0.0F, rest));
    if (is_negative) all = -all;
    return {all.w, all.x, all.y, all.z};
  }
};

namespace {

GridQuaternion nearest_on_grid(Quat rotation) {
  return GridQuaternion::nearest(rotation, largest_of(whole_quaternion(rotation)));
}

std::optional<GridQuaternion> exactly_on_grid(Quat rotation) {
  const Whole4 whole = whole_quaternion(rotation);
  const int largest = largest_of(whole);
  // Of two parts that are nearly equal, either may have been left out.
  for (int i = 0; i < 4; ++i) {
    constexpr std::int64_t nearly = 16;
    if (std::abs(whole[i]) + nearly < std::abs(whole[largest])) continue;
    if (const auto grid = GridQuaternion::nearest(rotation, i); grid.rotation() == rotation)
      return grid;
  }
  return std::nullopt;
}

/// The next recorded row, if the way there can be predicted from its two ends. Else the next row.
std::size_t row_to_reach(std::span<const PathRow> rows, std::size_t from) {
  for (std::size_t to = from + 1; to < rows.size(); ++to) {
    if (rows[to].tick <= rows[to - 1].tick || rows[to].tick - rows[from].tick > longest_span) break;
    if (rows[to].body->recorded) return to;
  }
  return from + 1;
}

}  // namespace

void code_float(NumberCoder& coder, float& value) {
  value = std::bit_cast<float>(
      static_cast<std::uint32_t>(coder.bits(std::bit_cast<std::uint32_t>(value), 32)));
  if (coder.is_reading() && !(std::abs(value) <= largest_number))
    fail("its frames have a number that is not within ±1e9");
}

void round_to_grid(Scenario::Body& body) {
  if (exactly_on_grid(body.rotation) || body.rotation == to_quaternion(body.rotator)) return;
  const Quat rounded = nearest_on_grid(body.rotation).rotation();
  const auto is_near = [&](int part) {
    return std::abs(rounded[part] - body.rotation[part]) <= 2 * GridQuaternion::step;
  };
  if (std::ranges::all_of(std::array{0, 1, 2, 3}, is_near) &&
      is_same_orientation(body.rotator, rounded))
    body.rotation = rounded;
}

void PathCoder::code(std::span<const PathRow> rows) {
  GridState last = code_next(rows.front(), {}, Whole3(0), 1);
  Whole3 earlier_velocity = last.velocity;
  std::int64_t last_ticks = 1;
  for (std::size_t from = 0; from + 1 < rows.size();) {
    const std::size_t to = row_to_reach(rows, from);
    const auto ticks = std::clamp<std::int64_t>(rows[to].tick - rows[from].tick, 1, longest_span);
    const GridState next = code_next(
        rows[to], last, velocity_after(earlier_velocity, last.velocity, last_ticks, ticks), ticks);
    for (std::size_t row = from + 1; row < to; ++row)
      code_between(rows[row], state_between(last, next, ticks, rows[row].tick - rows[from].tick));
    earlier_velocity = last.velocity;
    last = next;
    last_ticks = ticks;
    from = to;
  }
}

GridState PathCoder::code_next(const PathRow& row, const GridState& last, Whole3 velocity,
                               std::int64_t ticks) {
  Scenario::Body& body = *row.body;
  surprise_ = 0;
  GridState state;
  state.velocity = code_vector(next_.velocity, body.velocity, velocity, per_uu, old_rate_step);
  state.location =
      code_vector(next_.location, body.location, location_after(last, state.velocity, ticks),
                  per_uu, old_location_step);
  state.spin = code_vector(next_.spin, body.angular_velocity, last.spin, per_radian, old_rate_step);
  state.rotation = code_orientation(next_, body, rotation_after(last, state.spin, ticks));
  return state;
}

void PathCoder::code_between(const PathRow& row, const GridState& predicted) {
  Scenario::Body& body = *row.body;
  surprise_ = 0;
  code_vector(between_.velocity, body.velocity, predicted.velocity, per_uu, old_rate_step);
  code_vector(between_.location, body.location, predicted.location, per_uu, old_location_step);
  code_vector(between_.spin, body.angular_velocity, predicted.spin, per_radian, old_rate_step);
  code_orientation(between_, body, predicted.rotation);
}

Whole3 PathCoder::code_vector(VectorColumns& columns, Vec3& vector, Whole3 predicted,
                              float per_unit, std::int64_t coarse_step) {
  Whole3 whole(nearest_whole(vector.x, per_unit), nearest_whole(vector.y, per_unit),
               nearest_whole(vector.z, per_unit));
  bool is_on_grid = Vec3(whole) / per_unit == vector;
  coder_.flag(columns.is_on_grid, is_on_grid);
  if (!is_on_grid) {
    for (int axis = 0; axis < 3; ++axis) {
      code_float(coder_, vector[axis]);
      whole[axis] = nearest_whole(vector[axis], per_unit);
    }
    return whole;
  }

  bool is_coarse = !coder_.is_reading() && whole % coarse_step == Whole3(0);
  coder_.flag(columns.is_coarse, is_coarse);
  for (int axis = 0; NumberColumn& column : columns.axes) {
    const std::int64_t expected =
        is_coarse ? divided(predicted[axis], coarse_step) : predicted[axis];
    std::int64_t difference = (is_coarse ? whole[axis] / coarse_step : whole[axis]) - expected;
    coder_.difference(column, difference, surprise_);
    whole[axis] = (expected + difference) * (is_coarse ? coarse_step : 1);
    if (std::abs(whole[axis++]) > grid_reach) fail("its frames have a number out of range");
  }
  vector = Vec3(whole) / per_unit;
  return whole;
}

Quat PathCoder::code_on_grid(StateColumns& columns, GridQuaternion grid, Whole4 predicted) {
  const int largest = largest_of(predicted);
  bool leaves_out_other = grid.left_out != largest;
  coder_.flag(columns.leaves_out_other, leaves_out_other);
  grid.left_out = leaves_out_other
                      ? static_cast<int>(coder_.bits(static_cast<unsigned>(grid.left_out), 2))
                      : largest;
  const bool is_predicted_negative = predicted[grid.left_out] < 0;
  bool has_other_sign = grid.is_negative != is_predicted_negative;
  coder_.flag(columns.has_other_sign, has_other_sign);
  grid.is_negative = has_other_sign != is_predicted_negative;
  if (is_predicted_negative) predicted = -predicted;
  for (int part = 0; part < 4; ++part) {
    if (part == grid.left_out) continue;
    const std::int64_t expected = (predicted[part] + GridQuaternion::steps + 1) / 2;
    std::int64_t difference = grid.parts[part] - expected;
    coder_.difference(columns.quaternion[static_cast<std::size_t>(part)], difference, surprise_);
    grid.parts[part] = expected + difference;
    if (grid.parts[part] < 0 || grid.parts[part] > GridQuaternion::steps)
      fail("its frames have a quaternion out of range");
  }
  return grid.rotation();
}

Whole4 PathCoder::code_orientation(StateColumns& columns, Scenario::Body& body, Whole4 predicted) {
  // An old replay has only the rotator. The grid then serves to predict that.
  bool is_from_rotator = !coder_.is_reading() && body.rotation == to_quaternion(body.rotator);
  coder_.flag(columns.is_from_rotator, is_from_rotator);
  std::optional<GridQuaternion> found;
  if (!coder_.is_reading())
    found = is_from_rotator ? nearest_on_grid(body.rotation) : exactly_on_grid(body.rotation);
  bool is_on_grid = found.has_value();
  coder_.flag(columns.is_on_grid, is_on_grid);
  if (is_on_grid) {
    body.rotation = code_on_grid(columns, found.value_or(GridQuaternion{}), predicted);
  } else {
    for (float* part : {&body.rotation.x, &body.rotation.y, &body.rotation.z, &body.rotation.w})
      code_float(coder_, *part);
  }
  const std::optional<Quat> unit = as_unit_quaternion(body.rotation);
  if (!unit) fail("its frames have a quaternion whose length is not 1");
  body.rotation = *unit;

  const Whole4 whole = whole_quaternion(body.rotation);
  const Rotator derived = to_rotator(body.rotation);
  code_rotator(columns, body.rotator, derived);
  if (coder_.is_reading() && body.rotator != derived &&
      !is_same_orientation(body.rotator, body.rotation))
    fail("its frames have a rotator and a quaternion that disagree");
  if (is_from_rotator) body.rotation = to_quaternion(body.rotator);
  return whole;
}

void PathCoder::code_rotator(StateColumns& columns, Rotator& rotator, Rotator predicted) {
  bool differs = rotator != predicted;
  coder_.flag(columns.has_other_rotator, differs);
  for (const auto angle : {&Rotator::pitch, &Rotator::yaw, &Rotator::roll}) {
    std::int64_t difference =
        differs ? static_cast<std::int16_t>(rotator.*angle - predicted.*angle) : 0;
    int surprise = 0;
    if (differs) coder_.difference(columns.rotator, difference, surprise);
    rotator.*angle = static_cast<std::int16_t>(predicted.*angle + difference);
  }
}

}  // namespace runback::scenario_format
