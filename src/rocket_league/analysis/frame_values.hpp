// A number for each of a few frames in a row. Arithmetic on all of them at once needs no branch,
// and the compiler turns it into vector instructions.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "core/lanes.hpp"

namespace runback::rocket_league {

/// A condition is 1 where it holds and 0 elsewhere, so multiplying by it selects frames.
struct FrameValues {
  static constexpr std::size_t size = 64;

  /// Frame by frame.
  static FrameValues of(auto value_at) {
    FrameValues result;
    for (std::size_t i = 0; i < size; ++i) result[i] = value_at(i);
    return result;
  }
  static FrameValues where(auto holds_at) {
    return of([&](std::size_t i) { return holds_at(i) ? 1.0F : 0.0F; });
  }

  float& operator[](std::size_t i) { return values[i]; }
  float operator[](std::size_t i) const { return values[i]; }

  std::array<float, size> values;
};

inline FrameValues operator*(const FrameValues& a, const FrameValues& b) {
  return FrameValues::of([&](std::size_t i) { return a[i] * b[i]; });
}

inline FrameValues is_below(const FrameValues& a, const FrameValues& b) {
  return FrameValues::where([&](std::size_t i) { return a[i] < b[i]; });
}

inline FrameValues is_below(const FrameValues& a, float limit) {
  return FrameValues::where([&](std::size_t i) { return a[i] < limit; });
}

inline FrameValues is_at_least(const FrameValues& a, float limit) {
  return FrameValues::where([&](std::size_t i) { return a[i] >= limit; });
}

inline FrameValues is_not(const FrameValues& condition) {
  return FrameValues::of([&](std::size_t i) { return 1 - condition[i]; });
}

/// In a fixed order, so that every processor gives the same sum.
inline float total(const FrameValues& a) {
  const auto four_from = [&](std::size_t i) { return Float4{a[i], a[i + 1], a[i + 2], a[i + 3]}; };
  Float4 sums = four_times(0);
  for (std::size_t i = 0; i < FrameValues::size; i += 16)
    sums += (four_from(i) + four_from(i + 4)) + (four_from(i + 8) + four_from(i + 12));
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

struct FrameVectors {
  void set(std::size_t i, const auto& vector) {
    x[i] = vector.x;
    y[i] = vector.y;
    z[i] = vector.z;
  }

  FrameValues x, y, z;
};

inline FrameValues lengths_of(const FrameVectors& a) {
  return FrameValues::of([&](std::size_t i) {
    return std::sqrt(a.x[i] * a.x[i] + a.y[i] * a.y[i] + a.z[i] * a.z[i]);
  });
}

inline FrameValues distances(const FrameVectors& a, const FrameVectors& b) {
  const auto apart = [](const FrameValues& one, const FrameValues& other) {
    return FrameValues::of([&](std::size_t i) { return one[i] - other[i]; });
  };
  return lengths_of({apart(a.x, b.x), apart(a.y, b.y), apart(a.z, b.z)});
}

}  // namespace runback::rocket_league
