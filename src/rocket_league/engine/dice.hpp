#pragma once

#include <cstdint>
#include <random>

namespace runback::practice {

/// The same seed gives the same numbers on every system, which the standard's distributions do not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : numbers_(seed) {}

  bool coin() { return numbers_() % 2 == 1; }

  /// Evenly, and never `most` itself.
  float between(float least, float most) {
    constexpr std::uint32_t steps = 1 << 16;
    return least + (most - least) * static_cast<float>(numbers_() % steps) / steps;
  }

  /// Evenly from `-most` to `most`, both included.
  float within(float most) {
    constexpr int steps = 1'000;
    const int step = static_cast<int>(numbers_() % (2 * steps + 1)) - steps;
    return most * static_cast<float>(step) / steps;
  }

  /// Most often near 0, and up to twice the spread from it.
  float about(float spread) { return between(-spread, spread) + between(-spread, spread); }

 private:
  std::mt19937 numbers_;
};

}  // namespace runback::practice
