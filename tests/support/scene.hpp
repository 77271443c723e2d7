#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "rocket_league/motion/states.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/synth/match_builder.hpp"

namespace runback::test {

inline rocket_league::wire::UniqueId steam(std::uint64_t number) {
  return {rocket_league::wire::UniqueId::steam, number};
}

inline RigidBody standing_at(float x, float y) {
  return {{x, y, 17}};
}

/// A made-up match to add to, with one car on each side and play under way.
struct Scene : rocket_league::MatchBuilder {
  explicit Scene(rocket_league::wire::Version version = rocket_league::wire::season_24,
                 std::string_view game = "Archetypes.GameEvent.GameEvent_Soccar")
      : MatchBuilder(version, game) {
    set_state("Active");
    replay().set_property("PlayerName", replay().text("Blue"));
  }

  Participant blue = add_player("Blue", 0, steam(1));
  Participant orange = add_player("Orange", 1, steam(2));
  Car blue_car = add_car(blue, standing_at(0, -3000));
  Car orange_car = add_car(orange, standing_at(0, 3000));

  /// Lets whole frames pass, calling `on_frame` with the seconds since the start on each.
  void wait(float seconds, auto on_frame) {
    for (int i = 1; i <= std::lround(seconds / frame_seconds); ++i) {
      next_frame();
      on_frame(static_cast<float>(i) * frame_seconds);
    }
  }
  void wait(float seconds) {
    wait(seconds, [](float) {});
  }

  rocket_league::Match track() const { return rocket_league::read_match(finish()); }
};

inline rocket_league::CarTable cars_of(const rocket_league::Match& match) {
  return car_states(match, match.timeline.all());
}

inline rocket_league::MovementTable balls_of(const rocket_league::Match& match) {
  return ball_states(match, match.timeline.all());
}

/// Throws if the player has no car on this frame.
inline RigidBody car_at(const rocket_league::Match& match, PlayerId player, int frame) {
  const auto* car = match.car_of(player, frame);
  if (car == nullptr) throw Error("no car");
  return body_at(match, *car, frame);
}

inline std::vector<Event> events_of(const rocket_league::Match& match, EventType type) {
  std::vector<Event> events = events_in(match, rocket_league::States(match));
  std::erase_if(events, [type](const Event& event) { return event.type != type; });
  return events;
}

}  // namespace runback::test
