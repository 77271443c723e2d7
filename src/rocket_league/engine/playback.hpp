#pragma once

#include <bitset>
#include <optional>
#include <vector>

#include "rocket_league/engine/tick.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/interpolation.hpp"
#include "runback/scenario.hpp"

namespace runback::practice {

/// A scenario on the game's clock. Every state is played as it is: on its own tick or, in a
/// scenario without ticks, on the free one nearest to its frame. Sampling allocates nothing.
class Playback {
 public:
  struct Car {
    RigidBody body;
    const Scenario::Car& state;  ///< the nearest row that has made the same moves by then
    Tick state_tick = 0;
    Controls controls{};
  };

  struct PadAbsence {
    Vec3 location{0};
    Tick first = 0;
    Tick end = 0;

    bool includes(Tick tick) const { return first <= tick && tick < end; }
  };

  /// Throws an Error if the game cannot play this scenario.
  explicit Playback(Scenario scenario);
  Playback(Playback&&) = default;
  Playback& operator=(Playback&&) = default;

  const Scenario& scenario() const { return scenario_; }
  /// The standard one if the map's shape is not known.
  const rocket_league::Arena& arena() const { return *arena_; }
  /// The players who have a car, by seat.
  const std::vector<Player>& drivers() const { return drivers_; }
  std::optional<Seat> seat_of(std::optional<PlayerId> player) const;
  const std::vector<PadAbsence>& pad_absences() const { return pad_absences_; }

  Tick tick_of(double time) const;
  Tick tick_of_frame(std::size_t index) const { return ticks_[index]; }
  /// The replay's tick that is 0 here. Empty for a scenario without ticks.
  std::optional<int> first_tick() const { return first_tick_; }
  /// Of a body in that frame.
  Tick tick_of(const Scenario::Body& body, std::size_t frame) const;
  Tick last_tick() const { return ticks_.back(); }

  /// Empty while the body is not in the recording. Later ticks than the last give the last.
  std::optional<RigidBody> ball(Tick tick) const;
  std::optional<Car> car(Seat seat, Tick tick) const;

  /// The closest tick up to `latest` on which the seat has a car, or else its first.
  Tick nearest_with_car(Seat seat, Tick tick, Tick latest) const;
  std::optional<Tick> goal() const { return goal_; }
  /// The first tick from `from` on at which this driver touches or carries the ball.
  std::optional<Tick> next_touch(Seat seat, Tick from) const;
  /// The last tick from `from` on and before `end` at which anyone but this driver touches it.
  std::optional<Tick> last_touch_by_others(Seat seat, Tick from, Tick end) const;
  /// When the jump button of a car that has jumped was, or will be, let go.
  Tick jump_release(Seat seat, Tick tick) const;
  /// When the flip that the car has at `tick` runs out, if it stays in the air.
  std::optional<Tick> flip_deadline(Seat seat, Tick tick) const;

 private:
  /// What happens between a frame and the one before it.
  struct Gap {
    bool scene_changes = false;
    std::bitset<limits::practice_cars> touched_ball;
    std::bitset<limits::practice_cars> demolished;
  };

  void place_frames();
  void place_events();
  void note_event(const Scenario::TimedEvent& event);
  std::size_t frame_at(Tick tick) const;
  /// The last frame whose row of this body holds by the tick. Rows can be older than their frames.
  std::size_t row_at(Tick tick, auto body_in) const;
  RigidBody body_at(Tick tick, std::size_t frame, const Scenario::Body& from,
                    const Scenario::Body* to, BodyKind kind) const;
  const Scenario::Car* car_in(std::size_t frame, Seat seat) const {
    return cars_[frame * drivers_.size() + seat];
  }

  Scenario scenario_;
  const rocket_league::Arena* arena_;
  std::vector<Player> drivers_;
  std::optional<int> first_tick_;
  std::vector<Tick> ticks_;
  std::vector<Gap> gaps_;
  std::vector<const Scenario::Car*> cars_;  // by frame, then by seat; null if absent
  std::vector<PadAbsence> pad_absences_;
  std::optional<Tick> goal_;
};

}  // namespace runback::practice
