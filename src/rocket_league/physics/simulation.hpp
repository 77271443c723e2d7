// Our physics as a host of the practice engine.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "rocket_league/engine/engine.hpp"
#include "rocket_league/physics/bot.hpp"

namespace runback::physics {

/// Who drives the player's car. For `best` and `person`, the caller presses the controls.
enum class Driver : std::uint8_t { absent, idle, recorded, bot, best, person };
/// Those that need no person.
inline constexpr std::array<std::string_view, 5> driver_names{"absent", "idle", "recorded", "bot",
                                                              "best"};

/// One drill in a world of its own, so that it does not depend on what was played before.
class Simulation {
 public:
  /// Throws an Error for a drill that is not Soccar.
  Simulation(practice::Playback playback, Driver driver, Skill skill);

  /// One tick of the engine, and then one of the physics. `pressed` is what a person presses.
  void step(const Controls& pressed = {});

  void set_skill(Skill skill) { skill_ = skill; }
  practice::Engine& engine() { return engine_; }
  const practice::Engine& engine() const { return engine_; }
  World& world() { return *world_; }
  const World& world() const { return *world_; }
  /// After the last step.
  Cars cars() const { return cars_; }
  bool has_ball() const { return has_ball_; }
  float game_speed() const { return game_speed_; }

 private:
  bool is_absent(Seat seat) const;
  practice::Observation observe(const Controls& pressed) const;
  void write_pads(const practice::Writes& writes);
  Controls controls_of(Seat seat, const practice::CarWrite& write, const Controls& pressed);

  practice::Engine engine_;
  Driver driver_;
  Skill skill_;
  std::unique_ptr<World> world_;
  BallForecast forecast_;
  std::vector<std::optional<CarState>> cars_;
  std::vector<practice::CarEvents> events_;
  std::vector<std::optional<Bot>> bots_;  // for the cars that a bot drives at present
  bool has_ball_ = true;
  float game_speed_ = 1;
};

/// An Octane's, for a body that we do not know.
const rocket_league::Hitbox& hitbox_for(const Player& driver);

}  // namespace runback::physics
