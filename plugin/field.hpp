#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "bots.hpp"
#include "practice/engine.hpp"
#include "sdk.hpp"

namespace runback::plugin {

/// The ball, cars and pads of one game of freeplay: what the engine sees, and where it writes.
class Field {
 public:
  Bots& bots() { return bots_; }

  /// One tick of practice. Replaces the player's input where the engine asks for that.
  const practice::Writes& tick(ServerWrapper& game, CarWrapper& player, ControllerInput& input,
                               practice::Engine& engine, bool with_recorded_boost);
  /// Our bots drive only as the last tick told them to.
  void steer(const CarWrapper& car, ControllerInput& input) const;
  /// Brings back what practice has put out of sight.
  void tidy_up(ServerWrapper& game, const CarWrapper& player);

  /// Where to note an event until the next tick. Null for a car that has no seat.
  practice::CarNews* news_of(const CarWrapper& car, practice::Seat players_seat);
  void note_goal(const Vector& ball);
  /// The SDK lists no pads, so each is learnt when it is first taken.
  void learn_pad(ActorWrapper pad);

 private:
  void reset_pads(ServerWrapper& game) const;
  void write_pads(ServerWrapper& game, const practice::Writes& writes) const;

  Bots bots_;
  std::map<std::uintptr_t, Vec3> pads_;  // they live as long as the game
  practice::BySeat<practice::CarNews> news_;
  std::optional<int> scoring_team_;
  practice::BySeat<practice::Controls> controls_;
  std::uintptr_t players_car_ = 0;  // of the last tick, to know it again when it is demolished
  bool ball_is_hidden_ = false;
  bool player_is_hidden_ = false;
};

}  // namespace runback::plugin
