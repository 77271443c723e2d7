#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/format.hpp"
#include "core/intrinsics.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Gives each car a place among its team's, which it keeps for the episode.
class Slots {
 public:
  explicit Slots(std::size_t team_size) : team_size_(team_size), holders_(2 * team_size) {}

  void clear() { std::ranges::fill(holders_, std::nullopt); }

  RUNBACK_NOINLINE std::vector<std::size_t> assign(const Match& match,
                                                   std::span<const CarTrack* const> cars,
                                                   int frame) {
    std::vector<std::size_t> slots;
    slots.reserve(cars.size());
    for (const CarTrack* car : cars) slots.push_back(of(match, *car, frame));
    return slots;
  }

 private:
  std::size_t of(const Match& match, const CarTrack& car, int frame) {
    const auto own =
        std::span(holders_).subspan(static_cast<std::size_t>(car.team) * team_size_, team_size_);
    auto slot = std::ranges::find(own, car.player);
    if (slot == own.end()) slot = std::ranges::find(own, std::optional<PlayerId>());
    if (slot == own.end()) {
      slot = std::ranges::find_if(own, [&](auto holder) {
        const CarTrack* other = match.car_of(holder.value_or(0), frame);
        return other == nullptr || other->team != car.team;
      });
    }
    if (slot == own.end())
      fail("a team has more than {} cars at frame {}; raise team_size", team_size_, frame);
    *slot = car.player;
    return static_cast<std::size_t>(&*slot - holders_.data());
  }

  std::size_t team_size_;
  std::vector<std::optional<PlayerId>> holders_;
};

}  // namespace runback::rocket_league
