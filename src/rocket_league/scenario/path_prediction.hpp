// Where a body is likely to be, so that a pack need only store the difference.
//
// This is part of the pack format. It resembles game/steps.hpp, but must not follow when that
// changes, and it uses whole numbers so that every machine gets the same.
#pragma once

#include <cstdint>

#include <glm/ext/vector_int3_sized.hpp>
#include <glm/ext/vector_int4_sized.hpp>

namespace runback::scenario_format {

using Whole3 = glm::i64vec3;
using Whole4 = glm::i64vec4;

/// No number of a GridState is larger, which keeps every product within 64 bits.
constexpr std::int64_t grid_reach = 1 << 23;
/// The most ticks that a prediction spans.
constexpr std::int64_t longest_span = 30;
/// The length of a GridState's quaternion, which makes its unit half of a replay's step.
constexpr std::int64_t quaternion_unit = 370'726;

struct GridState {
  Whole3 location{0};                         ///< in 0.01 uu
  Whole3 velocity{0};                         ///< in 0.01 uu/s
  Whole3 spin{0};                             ///< in 0.0001 rad/s
  Whole4 rotation{0, 0, 0, quaternion_unit};  ///< x, y, z, w
};

/// To the nearest, and halves away from zero. The divisor is positive.
inline std::int64_t divided(std::int64_t number, std::int64_t divisor) {
  return (number + (number < 0 ? -divisor : divisor) / 2) / divisor;
}

/// The velocity `ticks` after it went from `earlier` to `last` in `last_ticks`.
Whole3 velocity_after(Whole3 earlier, Whole3 last, std::int64_t last_ticks, std::int64_t ticks);
/// Both take the rate to have changed evenly.
Whole3 location_after(const GridState& from, Whole3 velocity, std::int64_t ticks);
Whole4 rotation_after(const GridState& from, Whole3 spin, std::int64_t ticks);

/// The state `step` ticks after `from`, on the way to the one `count` ticks after it.
GridState state_between(const GridState& from, const GridState& to, std::int64_t count,
                        std::int64_t step);

}  // namespace runback::scenario_format
