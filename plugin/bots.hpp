#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "demolitions.hpp"
#include "rocket_league/engine/engine.hpp"
#include "rocket_league/engine/lineup.hpp"
#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// Our bots in one game of freeplay. They are found by name each time, because a demolition or a
/// reset gives a bot a new car.
class Bots {
 public:
  enum class Supply : std::uint8_t { complete, waiting, short_of_bots };

  Bots(Demolitions& demolitions, Selftest& selftest)
      : demolitions_(demolitions), selftest_(selftest) {}

  /// Gives the scenario's cars to the bots, and asks for at most one more: the game loses some of
  /// several in one frame, and now and then a single one.
  Supply supply(ServerWrapper& game, const practice::Engine& engine, std::int64_t clock);
  /// Call as the game is about to build a car, which it does within SpawnBot.
  void dress_newcomer(GameWrapper& host, ServerWrapper& game);
  /// Leaves every bot idle, and forgets which ones the game would not give.
  void release_all();

  /// Null if the car is not one of ours.
  const practice::Lineup::Bot* bot_in(const CarWrapper& car) const;
  /// Null while the seat has no bot, or the bot no intact car.
  CarWrapper car_for(ServerWrapper& game, practice::Seat seat) const;

  /// Of the game's own driving. Without one, the skill goes back to what it was.
  void set_skill(ServerWrapper& game, std::optional<float> skill);
  void park_idle(ServerWrapper& game);
  void remove_all(ServerWrapper& game);

 private:
  struct Request {
    std::int64_t first_asked_at = 0;
    std::int64_t last_asked_at = 0;
  };

  std::string name_of_bot_in(CarWrapper car) const;
  CarWrapper car_of(ServerWrapper& game, const practice::Lineup::Bot& bot) const;
  void add_arrivals(ServerWrapper& game);
  void ask_for(ServerWrapper& game, std::uint32_t body);

  Demolitions& demolitions_;
  Selftest& selftest_;
  practice::Lineup lineup_;
  std::vector<practice::Lineup::Bot> asked_for_;  // any of them may still come
  std::optional<Request> request_;
  std::optional<std::uint32_t> body_being_spawned_;
  std::size_t given_up_ = 0;
  std::optional<float> skill_;
  float own_skill_ = 0;
};

}  // namespace runback::plugin
