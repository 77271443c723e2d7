// The driver that takes over a rival once the play has left the recording.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "rocket_league/physics/ball_forecast.hpp"
#include "rocket_league/physics/steering.hpp"

namespace runback::physics {

enum class Skill : std::uint8_t { rookie, pro, all_star };
inline constexpr std::array<std::string_view, 3> skill_names{"rookie", "pro", "all-star"};

/// The cars by seat. One that is off the field is empty.
using Cars = std::span<const std::optional<CarState>>;

/// Whoever of a team can reach the ball first goes for it: to shoot, or near their own goal to
/// clear. The others fall back between the ball and their goal.
class Bot {
 public:
  Bot(Seat seat, Skill skill) : seat_(seat), skill_(skill) {}

  /// Once on each tick, for a car that is on the field.
  Controls controls(Cars cars, BallForecast& forecast);

 private:
  struct Contact {
    Tick ticks = 0;  // from now
    Vec3 ball{0};
    Vec2 place{0};  // of the car
    Vec2 heading{0};
  };

  /// The buttons of a jump, by the ticks since it began.
  struct Jump {
    enum Kind : std::uint8_t { single, twice, flip };
    Kind kind = single;
    Tick ticks = 0;
  };

  std::optional<Contact> first_contact(const CarState& car, BallForecast& forecast) const;
  void decide(const CarState& car, Cars cars, BallForecast& forecast);
  Controls go_for_ball(const CarState& car, const Contact& contact);
  Controls fall_back(const CarState& car, Vec3 ball) const;
  Controls go_on_with(Jump& jump, const CarState& car, Vec3 ball);

  Seat seat_;
  Skill skill_;
  Tick until_decision_ = 0;
  std::optional<Contact> contact_;
  bool is_last_back_ = false;
  bool must_win_race_ = false;  // so it flips into the ball
  std::optional<Jump> jump_;
  Tick ticks_on_roof_ = 0;
};

}  // namespace runback::physics
