#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "rocket_league/engine/tick.hpp"
#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// The boost pads of one game. The SDK lists none, so each is learnt from the hooks that name it:
/// all at once when they spawn, or else one by one as they are taken. A pad that should be gone
/// and cannot be taken stays in sight, but the player does not keep its boost.
class Pads {
 public:
  explicit Pads(Selftest& selftest) : selftest_(selftest) {}

  void learn(ActorWrapper pad);
  std::size_t known() const { return locations_.size(); }

  void reset(ServerWrapper& game);
  void write(ServerWrapper& game, const practice::Writes& writes, const CarWrapper& player);

  /// Call the first at the end of a tick, and the second at the start of the next.
  void note_boost_of(CarWrapper player);
  void take_back_undue_boost(CarWrapper player);

 private:
  /// Each returns whether a pad was taken.
  bool take_at(Vec3 location, const CarWrapper& player);
  bool take(VehiclePickupWrapper pad, CarWrapper player);
  void bring_back_at(Vec3 location);

  Selftest& selftest_;
  std::map<std::uintptr_t, Vec3> locations_;  // pads live as long as their game
  std::vector<Vec3> not_taken_;
  float players_boost_ = 1;
};

}  // namespace runback::plugin
