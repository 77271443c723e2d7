#pragma once

#include <cstdint>
#include <optional>

#include "bots.hpp"
#include "demolitions.hpp"
#include "pads.hpp"
#include "rocket_league/engine/engine.hpp"
#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// The ball, cars and pads of one game of freeplay: what the engine sees, and where it writes.
class Field {
 public:
  explicit Field(Selftest& selftest)
      : selftest_(selftest),
        demolitions_(selftest),
        bots_(demolitions_, selftest),
        pads_(selftest) {
    controls_.fill(Controls{});
  }
  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;

  Demolitions& demolitions() { return demolitions_; }
  Bots& bots() { return bots_; }
  Pads& pads() { return pads_; }

  /// One tick of practice. Replaces the player's input where the engine asks for that.
  const practice::Writes& tick(ServerWrapper& game, CarWrapper& player, ControllerInput& input,
                               practice::Engine& engine, bool with_recorded_boost);
  /// Our bots drive as the last tick told them to. The input of a reacting one is left alone.
  void steer(const CarWrapper& car, ControllerInput& input) const;
  /// Ends practice for the bots and the pads. `player` may be null.
  void tidy_up(ServerWrapper& game, const CarWrapper& player);
  /// Puts the ball and the player's car where practice found them. One that is missing waits for
  /// the next call.
  void put_back(ServerWrapper& game, const CarWrapper& player);

  /// Where to note an event until the next tick. Null for a car that had no seat on the last one.
  practice::CarEvents* events_of(std::uintptr_t car);
  void note_goal(const Vector& ball);

 private:
  Selftest& selftest_;
  Demolitions demolitions_;
  Bots bots_;
  Pads pads_;
  practice::BySeat<std::uintptr_t> addresses_{};  // so that a wreck is known without reading it
  practice::BySeat<practice::CarEvents> events_;
  practice::BySeat<std::optional<Controls>> controls_;  // empty where the game drives
  std::optional<int> scoring_team_;
  std::optional<RigidBody> ball_as_found_;
  std::optional<RigidBody> player_as_found_;
};

}  // namespace runback::plugin
