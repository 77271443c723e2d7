// Between the wire's integers and one set of units for all eras.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/lanes.hpp"
#include "rocket_league/wire/values.hpp"
#include "rocket_league/wire/version.hpp"

namespace runback::rocket_league::wire {

/// How many wire units make one uu, one uu/s and one rad/s.
struct Scales {
  explicit Scales(Version version)
      : location(version.has_fine_units() ? 100 : 1),
        velocity(version.has_fine_units() ? 100 : 10),
        angular_velocity(version.has_fine_units() ? 10'000 : 1'000) {}

  float location;
  float velocity;
  float angular_velocity;
};

/// Before net version 7 a rigid body's rotation is pitch, yaw and roll in 16 bits each.
inline std::array<std::int16_t, 3> unpack_angles(std::uint64_t bits) {
  return {static_cast<std::int16_t>(bits), static_cast<std::int16_t>(bits >> 16),
          static_cast<std::int16_t>(bits >> 32)};
}

inline std::uint64_t pack_angles(std::array<std::int16_t, 3> angles) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    bits |= std::uint64_t{static_cast<std::uint16_t>(angles[i])} << (16 * i);
  }
  return bits;
}

// From net version 7 it is a unit quaternion x, y, z, w without its largest component: 2 bits say
// which that is, and the others take 18 bits each for the range ±1/√2.
constexpr std::uint32_t quaternion_steps = (1U << 18) - 1;

/// The three components that are sent, in steps.
RUNBACK_INLINE Float4 quaternion_parts(std::uint64_t bits) {
  const BitWindow window(bits);
  return to_floats(Int4{window.word_at(2), window.word_at(20), window.word_at(38), 0} &
                   Int{quaternion_steps});
}

RUNBACK_INLINE Float4 in_quaternion_order(Float4 sent, float left_out, std::uint64_t bits) {
  // A table, because a branch on the missing component would often be mispredicted.
  static constexpr std::array orders{Int4{3, 0, 1, 2}, Int4{0, 3, 1, 2}, Int4{0, 1, 3, 2},
                                     Int4{0, 1, 2, 3}};
  sent[3] = left_out;
  return permuted(sent, orders[bits & 3]);
}

RUNBACK_INLINE Float4 unpack_quaternion(std::uint64_t bits) {
  constexpr float step = std::numbers::sqrt2_v<float> / quaternion_steps;
  const Float4 sent = (quaternion_parts(bits) - quaternion_steps / 2.0F) * step;
  const Float4 squares = sent * sent;
  const float rest = 1 - squares[0] - squares[1] - squares[2];
  return in_quaternion_order(sent, std::sqrt(std::max(0.0F, rest)), bits);
}

inline std::uint64_t pack_quaternion(std::array<float, 4> components) {
  const auto largest = static_cast<std::size_t>(
      std::ranges::max_element(components, {}, [](float value) { return std::abs(value); }) -
      components.begin());
  const double scale = std::copysign(1 / std::numbers::sqrt2, components[largest]);
  std::uint64_t bits = largest;
  unsigned shift = 2;
  for (std::size_t i = 0; i < components.size(); ++i) {
    if (i == largest) continue;
    const double share = std::clamp(components[i] * scale + 0.5, 0.0, 1.0);
    bits |= static_cast<std::uint64_t>(std::lround(share * quaternion_steps)) << shift;
    shift += 18;
  }
  return bits;
}

}  // namespace runback::rocket_league::wire
