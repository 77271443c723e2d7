#include "borrowed_car.hpp"

#include <utility>

#include "bodies.hpp"

namespace runback::plugin {

void BorrowedCar::set_rules(BoostWrapper& boost, const Boost& rules) {
  boost.SetUnlimitedBoostRefCount(rules.unlimited);
  boost.SetbNoBoost(rules.disabled);
  boost.SetRechargeRate(rules.recharge_rate);
  boost.SetRechargeDelay(rules.recharge_delay);
}

void BorrowedCar::borrow(CarWrapper car, bool limit_boost) {
  if (PriWrapper player = car.GetPRI(); !team_ && !player.IsNull()) team_ = player.GetTeamNum();
  BoostWrapper boost = car.GetBoostComponent();
  if (!limit_boost) return give_back_boost(boost);
  if (boost.IsNull()) return;
  if (!boost_) {
    boost_ = {boost.GetCurrentBoostAmount(), boost.GetUnlimitedBoostRefCount(), boost.GetbNoBoost(),
              boost.GetRechargeRate(), boost.GetRechargeDelay()};
  }
  set_rules(boost, {});
}

void BorrowedCar::give_back_boost(BoostWrapper boost) {
  if (!boost_ || boost.IsNull()) return;
  set_rules(boost, *boost_);
  // The rule of unlimited boost only stops the tank from running down; it does not fill it.
  boost.SetCurrentBoostAmount(boost_->unlimited > 0 ? 1 : boost_->amount);
  boost_.reset();
}

void BorrowedCar::give_back(ServerWrapper& game, CarWrapper car, Selftest& selftest) {
  if (car.IsNull()) return;
  if (boost_) give_back_boost(car.GetBoostComponent());
  if (const auto team = std::exchange(team_, std::nullopt)) join_team(game, car, *team, selftest);
}

}  // namespace runback::plugin
