#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "sdk.hpp"
#include "selftest.hpp"

namespace runback::plugin {

/// A demolished car stays in the game's lists for a while and still has its player, but moving it
/// or reading its parts crashes the game. So wrecks are known by their addresses alone.
class Demolitions {
 public:
  explicit Demolitions(Selftest& selftest) : selftest_(selftest) {}

  /// Returns false if the wreck was known: several hooks can report one demolition.
  bool note_wreck(std::uintptr_t car) { return wrecks_.insert(car).second; }
  /// A new car can have the address of an old one.
  void note_new_car(std::uintptr_t car);
  void forget_departed(ServerWrapper& game, const CarWrapper& player);

  bool is_wreck(const CarWrapper& car) const { return wrecks_.contains(car.memory_address); }
  std::vector<CarWrapper> intact_cars(ServerWrapper& game) const;

  /// Cars that are placed on every tick can overlap, and would demolish each other.
  void forbid(CarWrapper car);
  /// Gives the car its own rule back, if it was forbidden.
  void allow(CarWrapper car);

 private:
  Selftest& selftest_;
  std::set<std::uintptr_t> wrecks_;
  std::map<std::uintptr_t, unsigned char> own_targets_;  // of the cars that are forbidden
};

}  // namespace runback::plugin
