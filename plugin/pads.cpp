#include "pads.hpp"

#include "bodies.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::plugin {

void Pads::learn(ActorWrapper pad) {
  if (!pad.IsNull()) locations_[pad.memory_address] = from_game(pad.GetLocation());
}

void Pads::reset(ServerWrapper& game) {
  const bool knew_none = locations_.empty();
  game.ResetPickups();
  if (knew_none) selftest_.note(Call::learn_all_pads, !locations_.empty());
  // In freeplay, ResetPickups can miss a pad.
  for (const auto& [address, location] : locations_) VehiclePickupWrapper(address).Respawn2();
}

void Pads::write(ServerWrapper& game, const practice::Writes& writes, const CarWrapper& player) {
  constexpr float misplacement = 250;  // of an estimated pad; real ones lie further apart
  if (writes.reset_pads) reset(game);
  for (const practice::PadWrite& write : writes.pads) {
    for (const auto& [address, location] : locations_) {
      const Vec3 apart = write.location - location;
      if (square(apart.x) + square(apart.y) > square(misplacement)) continue;
      if (write.available) {
        VehiclePickupWrapper(address).Respawn2();
      } else {
        take(address, player);
      }
    }
  }
}

/// The first call needs no car, but the game has marked it as deprecated.
void Pads::take(VehiclePickupWrapper pad, const CarWrapper& player) {
  pad.SetPickedUp(1, CarWrapper(0));
  if (selftest_.note(Call::set_pad_taken, pad.GetbPickedUp() != 0)) return;
  pad.Pickup2(player);
  selftest_.note(Call::pick_pad_up, pad.GetbPickedUp() != 0);
}

}  // namespace runback::plugin
