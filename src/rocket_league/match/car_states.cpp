// Inputs, boost and jump state of every car on every frame.

#include <algorithm>
#include <array>
#include <vector>

#include "core/intrinsics.hpp"
#include "rocket_league/match/arena.hpp"
#include "rocket_league/match/boost_gauge.hpp"
#include "rocket_league/match/jump_tracker.hpp"
#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

using Signal = Journal::CarSignal;

struct Car {
  CarLife life;
  // By signal type. Whole words, as reading an Inputs just after writing one byte of it stalls.
  std::array<int, 4> controls{Inputs::neutral, Inputs::neutral, 0, 0};
  BoostGauge boost;
  JumpTracker jumps;

  Inputs inputs() const {
    return {static_cast<std::uint8_t>(controls[Signal::throttle]),
            static_cast<std::uint8_t>(controls[Signal::steer]), controls[Signal::handbrake] != 0,
            boost.active};
  }

  void apply(const Signal& signal, float time) {
    const float value = signal.value;
    const auto byte = static_cast<std::uint8_t>(static_cast<int>(value));
    if (signal.type <= Signal::boost_counter) {  // most signals, in no predictable order
      controls[signal.type] = byte;
      boost.active = controls[Signal::boost_counter] % 2 != 0;
      return;
    }
    switch (signal.type) {
      case Signal::jump_counter: jumps.on_jump(time, byte); break;
      case Signal::double_jump_counter: jumps.on_double_jump(byte); break;
      case Signal::dodge_counter: jumps.on_dodge(byte); break;
      case Signal::dodge_forward: jumps.set_flip_forward(value); break;
      case Signal::dodge_right: jumps.set_flip_right(value); break;
      case Signal::flip_resets: jumps.on_flip_resets(value); break;
      case Signal::unlimited_jumps: jumps.set_unlimited(value > 0); break;
      case Signal::boost_amount: boost.set_from_byte(value); break;
      case Signal::unlimited_boost: boost.unlimited = value > 0; break;
      case Signal::no_boost: boost.disabled = value > 0; break;
      case Signal::recharge_rate: boost.recharge_rate = value; break;
      case Signal::recharge_delay: boost.recharge_delay = value; break;
      case Signal::recharge_on_ground_only: boost.recharge_on_ground_only = value > 0; break;
      default: break;
    }
  }
};

/// Walks through the frames with the cars that are on the field.
class CarStateFiller {
 public:
  CarStateFiller(const Journal& journal, const Cast& cast, Match& match)
      : match_(match),
        cars_(match.car_lives.size() + 1),
        signals_(journal.car_signals),
        pickups_(match.events) {
    for (std::size_t i = 0; i < match.car_lives.size(); ++i) {
      cars_[i].life = match.car_lives[i];
      waiting_.push_back(&cars_[i]);
    }
    std::ranges::sort(waiting_, std::greater(), [](Car* car) { return car->life.frames.first; });
    // The signals of parts without a car go to the spare one at the end.
    for (const Journal::CarPart& part : journal.car_parts) {
      car_of_part_.push_back(&cars_[std::min<std::size_t>(cast.life(part.car), cars_.size() - 1)]);
    }
  }

  void fill(int frame) {
    const Timeline& timeline = match_.timeline;
    const float time = timeline.time(frame);
    if (frame >= next_change_) update_field(frame);
    refill_at_big_pads(frame);
    for (; !signals_.empty() && signals_.front().frame == frame; signals_ = signals_.subspan(1)) {
      car_of_part_[signals_.front().part]->apply(signals_.front(), time);
    }

    const float until_next = timeline.continues_after(frame) ? timeline.time(frame + 1) - time : 0;
    for (Car* car : on_field_) {
      const std::size_t row = car->life.row(frame);
      const RigidBody& body = match_.cars.bodies[row];
      prefetch(&body, 8 * sizeof body);
      const bool touches_ground = is_on_floor(body) || is_on_wall(body);
      car->jumps.observe(time, touches_ground);
      match_.inputs[row] = car->inputs();
      match_.air[row] = car->jumps.state();
      match_.boost[row] = car->boost.amount();
      car->boost.advance(until_next, touches_ground);
    }
  }

 private:
  void update_field(int frame) {
    std::erase_if(on_field_, [frame](Car* car) { return car->life.frames.end == frame; });
    for (; !waiting_.empty() && waiting_.back()->life.frames.first == frame; waiting_.pop_back()) {
      on_field_.push_back(waiting_.back());
    }
    next_change_ = waiting_.empty() ? Journal::forever : waiting_.back()->life.frames.first;
    for (const Car* car : on_field_) next_change_ = std::min(next_change_, car->life.frames.end);
  }

  // A full tank that drained and was refilled is the value last sent, so the game may stay silent.
  void refill_at_big_pads(int frame) {
    for (; !pickups_.empty() && pickups_.front().frame == frame; pickups_ = pickups_.subspan(1)) {
      const Event& pickup = pickups_.front();
      if (!pickup.pad || match_.pads[static_cast<std::size_t>(*pickup.pad)].big != true) continue;
      for (Car* car : on_field_) {
        if (car->life.player == pickup.player) car->boost.fill();
      }
    }
  }

  Match& match_;
  std::vector<Car> cars_;  // by life
  std::vector<Car*> car_of_part_;
  std::vector<Car*> waiting_;  // the next to spawn is last
  std::vector<Car*> on_field_;
  int next_change_ = 0;
  std::span<const Signal> signals_;
  std::span<const Event> pickups_;
};

}  // namespace

void fill_car_states(const Journal& journal, const Cast& cast, Match& match) {
  const std::size_t rows = match.cars.bodies.size();
  match.inputs.resize(rows);
  match.air.resize(rows);
  match.boost.resize(rows);
  CarStateFiller filler(journal, cast, match);
  for (int frame = 0; frame < match.timeline.size(); ++frame) filler.fill(frame);
  if (!journal.records_boost) match.boost.clear();
}

}  // namespace runback::rocket_league
