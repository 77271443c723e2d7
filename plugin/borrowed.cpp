#include "borrowed.hpp"

#include <array>
#include <utility>

#include "bodies.hpp"
#include "core/format.hpp"

namespace runback::plugin {

void Borrowed::switch_goals_off() {
  // Which of these exist depends on BakkesMod's version.
  constexpr std::array<std::pair<const char*, const char*>, 3> switches{
      {{"sv_freeplay_enablegoal_bakkesmod", "1"},
       {"sv_freeplay_enablegoal", "0"},
       {"sv_soccar_enablegoal", "0"}}};
  // Changing one can change another.
  for (const auto& [name, value] : switches) remember(name);
  for (const auto& [name, value] : switches) set(name, value);
}

void Borrowed::set_game_speed(float speed) {
  if (std::exchange(speed_, speed) == speed) return;
  remember("sv_soccar_gamespeed");
  set("sv_soccar_gamespeed", formatted("{}", speed));
}

void Borrowed::remember(const std::string& name) {
  CVarWrapper variable = console_.getCvar(name);
  if (!variable.IsNull()) variables_.try_emplace(name, variable.getStringValue());
}

void Borrowed::set(const std::string& name, const std::string& value) {
  if (CVarWrapper variable = console_.getCvar(name); !variable.IsNull()) variable.setValue(value);
}

void Borrowed::bind(const std::string& key, const std::string& command) {
  if (keys_.contains(key)) return;
  keys_[key] = console_.getBindStringForKey(key);
  console_.setBind(key, command);
}

void Borrowed::give_back_keys() {
  for (const auto& [key, command] : std::exchange(keys_, {})) {
    if (command.empty()) {
      console_.removeBind(key);
    } else {
      console_.setBind(key, command);
    }
  }
}

void Borrowed::set_rules(BoostWrapper& boost, const BoostRules& rules) {
  boost.SetUnlimitedBoostRefCount(rules.unlimited);
  boost.SetbNoBoost(rules.disabled);
  boost.SetRechargeRate(rules.recharge_rate);
  boost.SetRechargeDelay(rules.recharge_delay);
}

void Borrowed::borrow_car(CarWrapper& car, bool limit_boost) {
  if (PriWrapper player = car.GetPRI(); !team_ && !player.IsNull()) team_ = player.GetTeamNum();
  BoostWrapper boost = car.GetBoostComponent();
  if (boost.IsNull()) return;
  if (limit_boost) {
    if (!boost_) {
      boost_ = {boost.GetUnlimitedBoostRefCount(), boost.GetbNoBoost(), boost.GetRechargeRate(),
                boost.GetRechargeDelay()};
    }
    set_rules(boost, {});
  } else if (const auto own = std::exchange(boost_, std::nullopt)) {
    set_rules(boost, *own);
  }
}

void Borrowed::give_back_car(ServerWrapper& game, CarWrapper car) {
  if (car.IsNull()) return;
  borrow_car(car, false);
  if (const auto team = std::exchange(team_, std::nullopt)) join_team(game, car, *team);
}

void Borrowed::give_back_console() {
  give_back_keys();
  for (const auto& [name, value] : std::exchange(variables_, {})) set(name, value);
  speed_.reset();
  boost_.reset();
  team_.reset();
}

}  // namespace runback::plugin
