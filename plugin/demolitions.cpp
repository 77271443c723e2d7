#include "demolitions.hpp"

#include <algorithm>
#include <optional>

namespace runback::plugin {
namespace {

std::vector<CarWrapper> all_cars(ServerWrapper& game) {
  std::vector<CarWrapper> all;
  auto cars = game.GetCars();
  for (int index = 0; !cars.IsNull() && index < cars.Count(); ++index) {
    if (CarWrapper car = cars.Get(index); car.memory_address != 0) all.push_back(car);
  }
  return all;
}

/// Looked up by name, because its number has changed between versions of the game.
std::optional<unsigned char> target_nobody() {
  const EnumWrapper targets = EnumWrapper::GetDemolishTargets();
  if (targets.IsNull()) return std::nullopt;
  for (const auto& [value, label] : targets.GetPossibleValues()) {
    if (label.ends_with("None")) return value;
  }
  return std::nullopt;
}

}  // namespace

void Demolitions::note_new_car(std::uintptr_t car) {
  wrecks_.erase(car);
  own_targets_.erase(car);
}

void Demolitions::forget_departed(ServerWrapper& game, const CarWrapper& player) {
  const std::vector<CarWrapper> cars = all_cars(game);
  const auto has_departed = [&](std::uintptr_t car) {
    return car != player.memory_address &&
           std::ranges::find(cars, car, &CarWrapper::memory_address) == cars.end();
  };
  std::erase_if(wrecks_, has_departed);
  std::erase_if(own_targets_, [&](const auto& entry) { return has_departed(entry.first); });
}

std::vector<CarWrapper> Demolitions::intact_cars(ServerWrapper& game) const {
  std::vector<CarWrapper> intact;
  for (const CarWrapper& car : all_cars(game)) {
    if (!is_wreck(car)) intact.push_back(car);
  }
  return intact;
}

void Demolitions::forbid(CarWrapper car) {
  if (car.IsNull() || own_targets_.contains(car.memory_address)) return;
  own_targets_[car.memory_address] = car.GetDemolishTarget();
  const auto nobody = target_nobody();
  if (nobody) car.SetDemolishTarget(*nobody);
  selftest_.note(Call::forbid_demolitions, car.GetDemolishTarget() == nobody);
}

void Demolitions::allow(CarWrapper car) {
  if (const auto own = own_targets_.extract(car.memory_address))
    car.SetDemolishTarget(own.mapped());
}

}  // namespace runback::plugin
