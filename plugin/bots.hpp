#pragma once

#include <cstdint>
#include <optional>

#include "practice/engine.hpp"
#include "practice/lineup.hpp"
#include "sdk.hpp"

namespace runback::plugin {

/// Our bots in one game of freeplay. They are found by name each time, because a demolition or a
/// reset gives a bot a new car.
class Bots {
 public:
  enum class Muster : std::uint8_t { complete, waiting, short_of_bots };

  /// Seats the bots and spawns at most one more: the game loses some of several in one frame.
  Muster muster(ServerWrapper& game, const practice::Engine& engine, std::int64_t clock);
  void stand_down() { lineup_.stand_down(); }

  /// Null if the car is not one of ours.
  const practice::Lineup::Bot* bot_in(CarWrapper car) const;
  /// Null while the seat has no bot, or the bot no car.
  CarWrapper car_for(ServerWrapper& game, practice::Seat seat) const;

  void park_idle(ServerWrapper& game) const;
  void remove_all(ServerWrapper& game);

 private:
  struct Expected {
    practice::Lineup::Bot bot;
    std::int64_t since = 0;
  };

  practice::Lineup lineup_;
  std::optional<Expected> expected_;
};

}  // namespace runback::plugin
