#pragma once

#include <map>
#include <optional>
#include <string>

#include "sdk.hpp"

namespace runback::plugin {

/// The player's own settings, changed for practice and kept to be given back.
class Borrowed {
 public:
  explicit Borrowed(CVarManagerWrapper& console) : console_(console) {}

  void switch_goals_off();
  void set_game_speed(float speed);
  void bind(const std::string& key, const std::string& command);
  void give_back_keys();

  /// Call on each tick, before practice writes to the car: a reset brings a new one.
  void borrow_car(CarWrapper& car, bool limit_boost);
  void give_back_car(ServerWrapper& game, CarWrapper car);

  /// Needs no game. What belongs to a car that was not given back went with its game.
  void give_back_console();

 private:
  struct BoostRules {
    int unlimited = 0;
    unsigned long disabled = 0;
    float recharge_rate = 0;
    float recharge_delay = 0;
  };

  static void set_rules(BoostWrapper& boost, const BoostRules& rules);
  void remember(const std::string& name);
  void set(const std::string& name, const std::string& value);

  CVarManagerWrapper& console_;
  std::map<std::string, std::string> variables_;
  std::map<std::string, std::string> keys_;
  std::optional<float> speed_;
  std::optional<BoostRules> boost_;
  std::optional<int> team_;
};

}  // namespace runback::plugin
