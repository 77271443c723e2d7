#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/engine/tick.hpp"
#include "runback/play.hpp"

namespace runback::practice {

/// Which bot plays which car. Bots are kept and reused, since removing them can crash the game.
class Lineup {
 public:
  struct Bot {
    std::string name;  ///< unique and ASCII, to find it by
    std::uint32_t body = 0;
    std::optional<Seat> seat{};  ///< empty while it is not needed
  };

  const std::vector<Bot>& bots() const { return bots_; }

  /// Gives each seat but the player's a bot, one with the right body if there is one. Returns the
  /// bodies of the seats that are left without.
  std::vector<std::uint32_t> assign(const std::vector<Player>& drivers, Seat player);
  void release_all() { assign({}, 0); }
  void add(const Bot& bot) { bots_.push_back(bot); }

 private:
  std::vector<Bot> bots_;
};

}  // namespace runback::practice
