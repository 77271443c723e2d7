#pragma once

#include <cstdint>
#include <map>

#include "rocket_league/engine/tick.hpp"
#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// The boost pads of one game. The SDK lists none, so each is learnt from the hooks that name it:
/// all at once when they spawn, or else one by one as they are taken.
class Pads {
 public:
  explicit Pads(Selftest& selftest) : selftest_(selftest) {}

  void learn(ActorWrapper pad);
  std::size_t known() const { return locations_.size(); }

  void reset(ServerWrapper& game);
  /// This can give the player boost, so set theirs afterwards.
  void write(ServerWrapper& game, const practice::Writes& writes, const CarWrapper& player);

 private:
  void take(VehiclePickupWrapper pad, const CarWrapper& player);

  Selftest& selftest_;
  std::map<std::uintptr_t, Vec3> locations_;  // pads live as long as their game
};

}  // namespace runback::plugin
