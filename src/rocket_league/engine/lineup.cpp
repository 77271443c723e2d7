#include "rocket_league/engine/lineup.hpp"

#include <algorithm>

namespace runback::practice {
namespace {

std::uint32_t body_of(const Player& driver) {
  constexpr std::uint32_t octane = 23;
  return driver.body.value_or(0) != 0 ? driver.body.value_or(0) : octane;
}

}  // namespace

std::vector<std::uint32_t> Lineup::assign(const std::vector<Player>& drivers, Seat player) {
  std::vector<std::uint32_t> lacking;
  for (Bot& bot : bots_) bot.seat.reset();
  for (const bool any_body : {false, true}) {
    for (Seat seat = 0; seat < drivers.size(); ++seat) {
      if (seat == player || std::ranges::find(bots_, seat, &Bot::seat) != bots_.end()) continue;
      const std::uint32_t body = body_of(drivers[seat]);
      const auto idle = std::ranges::find_if(
          bots_, [&](const Bot& bot) { return !bot.seat && (any_body || bot.body == body); });
      if (idle != bots_.end()) {
        idle->seat = seat;
      } else if (any_body) {
        lacking.push_back(body);
      }
    }
  }
  return lacking;
}

}  // namespace runback::practice
