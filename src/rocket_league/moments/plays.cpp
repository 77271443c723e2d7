#include "rocket_league/moments/plays.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace runback::rocket_league {

float weight_of(const Found& found) {
  return found.impact ? std::abs(*found.impact) : -1;
}

bool are_one_play(const Found& first, const Found& second) {
  return first.frames.first < second.frames.end && second.frames.first < first.frames.end;
}

std::vector<std::size_t> one_per_play(const std::vector<Found>& moments) {
  std::vector<std::size_t> order(moments.size());
  std::iota(order.begin(), order.end(), 0);
  // A goal against tells of the mistake behind it too, so it stands for both.
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) {
    return std::pair(weight_of(moments[index]), moments[index].moment.goal.has_value());
  });
  std::vector<std::size_t> kept;
  for (const std::size_t index : order) {
    const auto is_same = [&](std::size_t other) {
      return are_one_play(moments[index], moments[other]);
    };
    if (std::ranges::none_of(kept, is_same)) kept.push_back(index);
  }
  return kept;
}

}  // namespace runback::rocket_league
