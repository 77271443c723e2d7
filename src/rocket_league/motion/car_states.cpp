// Inputs, boost and jump state of every car on every frame of a range.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/dispatch.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/motion/bodies.hpp"
#include "rocket_league/motion/boost_gauge.hpp"
#include "rocket_league/motion/jump_tracker.hpp"

namespace runback::rocket_league {
namespace {

/// A car's state builds on its past, but a jump starts the jump state afresh, and a sent amount the
/// boost. This is the last frame up to `frame` from which both can be followed.
int last_fresh_start(const CarTrack& car, int frame) {
  int jump = 0;
  int amount = 0;
  MoveCounter jumps;
  for (const CarSignal& signal : car.signals) {
    if (signal.frame > frame) break;
    if (signal.type == CarSignal::jump_counter && jumps.began(signal.counter()))
      jump = signal.frame;
    if (signal.type == CarSignal::boost_amount) amount = signal.frame;
  }
  // Recharging depends on how long boost has not been used.
  const bool recharges = std::ranges::find(car.signals, CarSignal::recharge_rate,
                                           &CarSignal::type) != car.signals.end();
  return std::max(car.frames.first, recharges ? 0 : std::min(jump, amount));
}

/// A car that was there before the recording is sent no amount if its tank is empty.
bool is_new(const CarTrack& car, const Timeline& timeline) {
  const int first = car.frames.first;
  return timeline.board(first).phase == Phase::countdown ||
         (timeline.time(first) - timeline.time(0) > 1 && !timeline.is_missing(first - 1));
}

/// Each control holds its position until the next is sent.
void fill_inputs(Inputs* rows, const CarTrack& car, FrameRange frames) {
  // Controls come in no predictable order, so they are laid out by frame and not branched on.
  using Positions = std::array<std::uint8_t, Control::count>;
  struct Sent {
    Positions positions;
    Positions mask;
  };
  auto sent = Rows<Sent>::of_zeros(static_cast<std::size_t>(frames.size()));
  for (const std::vector<Control>& part : car.controls) {
    for (const Control control : part) {
      if (control.frame >= frames.end) break;
      Sent& now = sent[static_cast<std::size_t>(std::max(0, control.frame - frames.first))];
      now.positions[control.type] = control.value;
      now.mask[control.type] = 0xFF;
    }
  }

  // Inputs has the controls in their order. Of the last two, only the lowest bit counts.
  const auto word = [](auto four_bytes) { return std::bit_cast<std::uint32_t>(four_bytes); };
  std::uint32_t held = word(Inputs{});
  for (const Sent& now : sent) {
    held = (held & ~word(now.mask)) | word(now.positions);
    *rows++ = std::bit_cast<Inputs>(held & word(Inputs{0xFF, 0xFF, true, true}));
  }
}

/// Follows one car's boost and jumps through its signals.
class CarFollower {
 public:
  /// `touches_ground` has a value for each frame that is to be filled.
  CarFollower(const Match& match, const CarTrack& car, CarTable& table,
              const std::uint8_t* touches_ground)
      : match_(match), car_(car), table_(table), touches_ground_(touches_ground) {
    if (is_new(car, match.timeline)) boost_.start_with(kickoff_boost);
  }

  void fill(FrameRange frames) {
    int filled_until = frames.first;
    for (const CarSignal& signal : car_.signals) {
      if (signal.frame >= frames.end) break;
      if (signal.frame > filled_until)
        advance({std::exchange(filled_until, signal.frame), signal.frame});
      apply(signal);
    }
    advance({filled_until, frames.end});
  }

 private:
  void advance(FrameRange frames) {
    const std::size_t first_row = table_.row(car_, frames.first);
    const Inputs* inputs = &table_.inputs[first_row];
    AirState* air = &table_.air[first_row];
    float* boost = &table_.boost[first_row];
    const float* const times = match_.timeline.times.data();
    const int last = match_.timeline.size() - 1;

    for (int frame = frames.first; frame < frames.end;) {
      const bool is_grounded = *touches_ground_ != 0;
      jumps_.observe(times[frame], is_grounded);
      // As one word, or else its bits would be put together again for every frame.
      const auto state = load<std::uint64_t>(reinterpret_cast<const char*>(&jumps_.state()));
      static_assert(sizeof state == sizeof(AirState));
      const auto is_unchanged = [&] {
        return (*touches_ground_ != 0) == is_grounded &&
               jumps_.stays_as_it_is(times[frame], is_grounded);
      };
      for (bool goes_on = true; goes_on; goes_on = frame < frames.end && is_unchanged()) {
        store(reinterpret_cast<char*>(air++), state);
        *boost++ = boost_.amount();
        const float seconds = times[std::min(frame + 1, last)] - times[frame];
        boost_.advance(seconds < Timeline::shortest_jump ? seconds : 0, (inputs++)->boosting,
                       is_grounded);
        ++touches_ground_;
        ++frame;
      }
    }
  }

  void apply(const CarSignal& signal) {
    const float value = signal.value;
    switch (signal.type) {
      case CarSignal::jump_counter:
        jumps_.on_jump(match_.timeline.time(signal.frame), signal.counter());
        break;
      case CarSignal::double_jump_counter: jumps_.on_double_jump(signal.counter()); break;
      case CarSignal::dodge_counter: jumps_.on_dodge(signal.counter()); break;
      case CarSignal::dodge_forward: jumps_.set_flip_forward(value); break;
      case CarSignal::dodge_right: jumps_.set_flip_right(value); break;
      case CarSignal::flip_resets: jumps_.on_flip_resets(value); break;
      case CarSignal::unlimited_jumps: jumps_.set_unlimited(value > 0); break;
      case CarSignal::boost_amount: boost_.set_from_byte(value); break;
      case CarSignal::big_pad: boost_.fill(); break;
      case CarSignal::unlimited_boost: boost_.set_unlimited(value > 0); break;
      case CarSignal::no_boost: boost_.disabled = value > 0; break;
      case CarSignal::recharge_rate: boost_.recharge_rate = value; break;
      case CarSignal::recharge_delay: boost_.recharge_delay = value; break;
      case CarSignal::recharge_on_ground_only: boost_.recharge_on_ground_only = value > 0; break;
    }
  }

  const Match& match_;
  const CarTrack& car_;
  CarTable& table_;
  const std::uint8_t* touches_ground_;  // on the next frame
  BoostGauge boost_;
  JumpTracker jumps_;
};

}  // namespace

CarTable car_states(const Match& match, FrameRange frames, Gaps gaps) {
  std::vector<FrameRange> own_frames;
  own_frames.reserve(match.car_tracks.size());
  for (const CarTrack& car : match.car_tracks) {
    FrameRange& own = own_frames.emplace_back(overlap(car.frames, frames));
    if (own.size() > 0 && own.first > car.frames.first)
      own.first = last_fresh_start(car, own.first);
  }
  CarTable table;
  add_rows(table, own_frames);
  const std::size_t rows = table.movements.size();
  table.inputs = Rows<Inputs>(rows);
  table.air = Rows<AirState>(rows);
  table.boost = Rows<float>(rows);
  for (const CarTrack& car : match.car_tracks) {
    const FrameRange own = own_frames[car.index];
    if (own.size() == 0) continue;
    const std::size_t first = table.row(car, own.first);
    const Rows<std::uint8_t> touches_ground = fill_car_rows(table, match, car, own, gaps);
    run_hot_loop([&] {
      fill_inputs(&table.inputs[first], car, own);
      CarFollower(match, car, table, touches_ground.data()).fill(own);
    });
  }
  if (!match.records_boost) table.boost = {};
  return table;
}

}  // namespace runback::rocket_league
