// Inputs, boost and jump state of every car on every frame.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/dispatch.hpp"
#include "core/reuse.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/match/boost_gauge.hpp"
#include "rocket_league/match/jump_tracker.hpp"
#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

using Control = Journal::Control;
using Signal = Journal::CarSignal;

/// Inputs as one word, with a byte for each type of control.
using InputBits = std::uint32_t;
static_assert(offsetof(Inputs, handbrake) == Control::handbrake &&
              offsetof(Inputs, boosting) == Control::boost_counter);

/// Fills the rows of one track, as far as its signals have come.
class CarFiller {
 public:
  CarFiller() = default;
  CarFiller(const CarTrack& track, Match& match)
      : match_(&match), track_(track), frame_(track.frames.first) {}

  // Controls come in no predictable order, and so are handled without a branch: a row first
  // collects the bits that change on its frame, and fill_until() adds the changes up.
  void note(const Control& control) {
    if (control.frame >= track_.frames.end) return;
    constexpr std::array<InputBits, 4> bits_of_type{0xFF, 0xFF00, 0x1'0000, 0x100'0000};
    const InputBits change =
        (noted_ ^ InputBits{control.value} << 8 * control.type) & bits_of_type[control.type];
    noted_ ^= change;
    Inputs& row = match_->inputs[track_.row(std::max(control.frame, track_.frames.first))];
    row = std::bit_cast<Inputs>(std::bit_cast<InputBits>(row) ^ change);
  }

  /// `until_next` has the length of each frame.
  void fill_until(int end, const float* until_next) {
    end = std::min(end, track_.frames.end);
    if (end <= frame_) return;
    const std::size_t first_row = track_.row(frame_);
    const RigidBody* body = &match_->cars.bodies[first_row];
    Inputs* inputs = &match_->inputs[first_row];
    AirState* air = &match_->air[first_row];
    float* boost = &match_->boost[first_row];
    const float* const times = match_->timeline.times.data();
    InputBits filled = filled_;
    for (int frame = std::exchange(frame_, end); frame < end; ++frame, ++body) {
      prefetch(body, 16 * sizeof *body);
      const bool is_grounded = touches_ground(*body);
      jumps_.observe(times[frame], is_grounded);
      filled ^= std::bit_cast<InputBits>(*inputs);
      *inputs = std::bit_cast<Inputs>(filled);
      const bool is_boosting = (inputs++)->boosting;
      *air++ = jumps_.state();
      *boost++ = boost_.amount();
      boost_.advance(until_next[frame], is_boosting, is_grounded);
    }
    filled_ = filled;
  }

  void refill() { boost_.fill(); }

  void apply(const Signal& signal, float time) {
    const float value = signal.value;
    const auto byte = static_cast<std::uint8_t>(static_cast<int>(value));
    switch (signal.type) {
      case Signal::jump_counter: jumps_.on_jump(time, byte); break;
      case Signal::double_jump_counter: jumps_.on_double_jump(byte); break;
      case Signal::dodge_counter: jumps_.on_dodge(byte); break;
      case Signal::dodge_forward: jumps_.set_flip_forward(value); break;
      case Signal::dodge_right: jumps_.set_flip_right(value); break;
      case Signal::flip_resets: jumps_.on_flip_resets(value); break;
      case Signal::unlimited_jumps: jumps_.set_unlimited(value > 0); break;
      case Signal::boost_amount: boost_.set_from_byte(value); break;
      case Signal::unlimited_boost: boost_.set_unlimited(value > 0); break;
      case Signal::no_boost: boost_.disabled = value > 0; break;
      case Signal::recharge_rate: boost_.recharge_rate = value; break;
      case Signal::recharge_delay: boost_.recharge_delay = value; break;
      case Signal::recharge_on_ground_only: boost_.recharge_on_ground_only = value > 0; break;
    }
  }

 private:
  Match* match_ = nullptr;
  CarTrack track_;
  int frame_ = 0;  // the next to fill
  InputBits noted_ = std::bit_cast<InputBits>(Inputs{});
  InputBits filled_ = noted_;
  BoostGauge boost_;
  JumpTracker jumps_;
};

/// For each frame, the seconds of play until the next.
std::vector<float> frame_lengths(const Timeline& timeline) {
  std::vector<float> lengths(timeline.times.size());
  for (int frame = 0; frame < timeline.size(); ++frame) {
    if (timeline.continues_after(frame))
      lengths[static_cast<std::size_t>(frame)] = timeline.time(frame + 1) - timeline.time(frame);
  }
  return lengths;
}

class CarStateFiller {
 public:
  CarStateFiller(const Journal& journal, const Identities& identities, Match& match)
      : match_(match), lengths_(frame_lengths(match.timeline)), pickups_(match.events) {
    cars_.reserve(match.car_tracks.size() + 1);
    for (const CarTrack& track : match.car_tracks) cars_.emplace_back(track, match);
    cars_.emplace_back();  // without frames, for the parts that have no car
    for (const Journal::CarPart& part : journal.car_parts) {
      car_of_part_.push_back(
          &cars_[std::min<std::size_t>(identities.track(part.car), cars_.size() - 1)]);
    }
  }

  void fill(const Journal& journal) {
    for (const Control& control : journal.controls) car_of_part_[control.part]->note(control);
    for (const Signal& signal : journal.car_signals) {
      refill_at_big_pads(signal.frame);
      CarFiller& car = *car_of_part_[signal.part];
      car.fill_until(signal.frame, lengths_.data());
      car.apply(signal, match_.timeline.time(signal.frame));
    }
    refill_at_big_pads(Journal::forever);
    for (CarFiller& car : cars_) car.fill_until(Journal::forever, lengths_.data());
  }

 private:
  // A full tank that drained and was refilled is the value last sent, so the game may stay silent.
  void refill_at_big_pads(int last_frame) {
    for (; !pickups_.empty() && pickups_[0].frame <= last_frame; pickups_ = pickups_.subspan(1)) {
      const Event& pickup = pickups_[0];
      if (!pickup.pad || match_.pads[static_cast<std::size_t>(*pickup.pad)].big != true) continue;
      const CarTrack* track = match_.car_of(pickup.player.value_or(0), pickup.frame);
      if (track == nullptr) continue;
      CarFiller& car = cars_[static_cast<std::size_t>(track - match_.car_tracks.data())];
      car.fill_until(pickup.frame, lengths_.data());
      car.refill();
    }
  }

  Match& match_;
  std::vector<float> lengths_;
  std::vector<CarFiller> cars_;  // by track
  std::vector<CarFiller*> car_of_part_;
  std::span<const Event> pickups_;
};

}  // namespace

void fill_car_states(const Journal& journal, const Identities& identities, Match& match) {
  const std::size_t rows = match.cars.bodies.size();
  make_room(match.inputs, rows);
  match.inputs.assign(rows, std::bit_cast<Inputs>(InputBits{0}));
  resize_for_overwrite(match.air, rows);
  resize_for_overwrite(match.boost, rows);
  CarStateFiller filler(journal, identities, match);
  run_hot_loop([&] { filler.fill(journal); });
  if (!journal.records_boost) match.boost.clear();
}

}  // namespace runback::rocket_league
