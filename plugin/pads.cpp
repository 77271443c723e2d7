#include "pads.hpp"

#include <algorithm>

#include "bodies.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::plugin {
namespace {

constexpr float misplacement = 250;          // of an estimated pad; real ones lie further apart
constexpr float reach = misplacement + 200;  // within which a car may have taken that pad

bool are_within(float distance, Vec3 first, Vec3 second) {
  return square(first.x - second.x) + square(first.y - second.y) <= square(distance);
}

}  // namespace

void Pads::learn(ActorWrapper pad) {
  if (!pad.IsNull()) locations_[pad.memory_address] = from_game(pad.GetLocation());
}

void Pads::reset(ServerWrapper& game) {
  const bool knew_none = locations_.empty();
  not_taken_.clear();
  game.ResetPickups();
  if (knew_none) selftest_.note(Call::learn_all_pads, !locations_.empty());
  // In freeplay, ResetPickups can miss a pad.
  for (const auto& [address, location] : locations_) VehiclePickupWrapper(address).Respawn2();
}

void Pads::write(ServerWrapper& game, const practice::Writes& writes, const CarWrapper& player) {
  if (writes.reset_pads) reset(game);
  for (const practice::PadWrite& write : writes.pads) {
    if (write.available) {
      bring_back_at(write.location);
    } else if (!take_at(write.location, player)) {
      not_taken_.push_back(write.location);
    }
  }
}

void Pads::note_boost_of(CarWrapper player) {
  BoostWrapper boost = player.GetBoostComponent();
  players_boost_ = boost.IsNull() ? 1 : boost.GetCurrentBoostAmount();
}

void Pads::take_back_undue_boost(CarWrapper player) {
  BoostWrapper boost = player.GetBoostComponent();
  if (boost.IsNull() || boost.GetCurrentBoostAmount() <= players_boost_) return;
  const Vec3 car = from_game(player.GetLocation());
  if (std::ranges::any_of(not_taken_, [&](Vec3 pad) { return are_within(reach, pad, car); })) {
    boost.SetCurrentBoostAmount(players_boost_);
  }
}

bool Pads::take_at(Vec3 location, const CarWrapper& player) {
  const auto pad = std::ranges::find_if(locations_, [&](const auto& known) {
    return are_within(misplacement, known.second, location);
  });
  return pad != locations_.end() && take(pad->first, player);
}

/// The first call needs no car, but the game has marked it as deprecated.
bool Pads::take(VehiclePickupWrapper pad, CarWrapper player) {
  pad.SetPickedUp(1, CarWrapper(0));
  if (selftest_.note(Call::set_pad_taken, pad.GetbPickedUp() != 0)) return true;
  BoostWrapper boost = player.GetBoostComponent();
  if (boost.IsNull()) return false;
  const float amount = boost.GetCurrentBoostAmount();
  boost.SetCurrentBoostAmount(0);  // a full tank takes no pad
  pad.Pickup2(player);
  boost.SetCurrentBoostAmount(amount);
  return selftest_.note(Call::pick_pad_up, pad.GetbPickedUp() != 0);
}

void Pads::bring_back_at(Vec3 location) {
  std::erase(not_taken_, location);
  for (const auto& [address, known] : locations_) {
    if (are_within(misplacement, known, location)) VehiclePickupWrapper(address).Respawn2();
  }
}

}  // namespace runback::plugin
