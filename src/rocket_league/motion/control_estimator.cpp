#include "rocket_league/motion/control_estimator.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/dispatch.hpp"
#include "rocket_league/game/air_control.hpp"

namespace runback::rocket_league {
namespace {

constexpr float stick_steps = 127;
/// After a jump, the wheels touch the ground for this many ticks.
constexpr int take_off_ticks = 6;
constexpr int ticks_before_cancel = 5;
constexpr int flip_ticks = static_cast<int>(flip_seconds * ticks_per_second);

/// The stick that makes this flip.
Float4 stick_of(const Press& press) {
  const float longest = std::max({std::abs(press.forward), std::abs(press.right), 0.1F});
  return Float4{0, -press.forward, press.right, 0} / longest;
}

Float4 only_pitch(float pitch) {
  return Float4{0, pitch, 0, 0};
}

bool is_within(Float4 stick, float most) {
  const Float4 size = magnitudes(stick);
  return size[0] < most && size[1] < most && size[2] < most;
}

Float4 mix(Float4 from, Float4 to, float share) {
  return from * (1 - share) + to * share;
}

/// Both spins are in world axes, and `rotation` is the car's halfway between them.
Float4 stick_between(Float4 from, Float4 to, Float4 rotation, int ticks, const Press* flip) {
  const Float4 before = in_own_axes(from, rotation);
  const Float4 after = in_own_axes(to, rotation);
  const Float4 acceleration = (after - before) * (ticks_per_second / static_cast<float>(ticks));
  if (flip != nullptr) {
    // So strong a torque makes most of its change early in the gap.
    return flip_inputs_for(mix(before, after, 0.65F), acceleration,
                           flip_torque(flip->forward, flip->right), is_at_limit(to));
  }
  return air_inputs_for((before + after) / 2.0F, acceleration,
                        is_at_limit(from) && is_at_limit(to));
}

}  // namespace

ControlEstimator::ControlEstimator(const Match& match, const CarTrack& car, const Path& path)
    : first_tick_(match.timeline.nearest_tick(path.series().frames.first)),
      presses_(path.presses()) {
  const Timeline& timeline = match.timeline;
  const int last = path.series().frames.end - 1;
  const int end = timeline.nearest_tick(timeline.continues_after(last) ? last + 1 : last) + 1;
  sticks_ = Rows<Stick>::of_zeros(static_cast<std::size_t>(std::max(1, end - first_tick_)));
  run_hot_loop([&] {
    place_inputs(match, car, path.series());
    infer_sticks(match, path);
  });
}

std::size_t ControlEstimator::index_of(int tick) const {
  return static_cast<std::size_t>(
      std::clamp<std::ptrdiff_t>(tick - first_tick_, 0, std::ssize(sticks_) - 1));
}

void ControlEstimator::place_inputs(const Match& match, const CarTrack& car,
                                    const RecordSeries& series) {
  const Timeline& timeline = match.timeline;
  const std::vector<int>& ticks = series.ticks;
  const int lead = lead_of_inputs(match, car);
  const int shift = lead > 0 ? lead : -usual_announcement_delay - 1;
  std::array<std::uint8_t, Control::count> held{Inputs::neutral, Inputs::neutral};
  const auto hold_until = [&](std::size_t type, std::size_t end) {
    if (end > sent_[type].size()) sent_[type].resize(end, held[type]);
  };
  for (auto& values : sent_) values.reserve(sticks_.size());

  for (const std::vector<Control>& part : car.controls) {
    std::size_t record = 0;
    for (const Control& control : part) {
      if (control.frame >= series.frames.end) break;
      if (control.frame > series.frames.first) {
        while (record < ticks.size() && series.records[record].frame < control.frame) ++record;
        int tick = timeline.nearest_tick(control.frame) + shift;
        // The car's own controls wait for its next record, so they changed at some time since the
        // last.
        const bool came_with_record = lead == 0 && control.type != Control::boost_counter &&
                                      record > 0 && record < ticks.size() &&
                                      series.records[record].frame == control.frame;
        if (came_with_record) {
          constexpr int usual_gap = 12;
          tick = ticks[record] - std::min(ticks[record] - ticks[record - 1], usual_gap) / 2 - 1;
        }
        hold_until(control.type, index_of(tick));
      }
      held[control.type] = control.value;
    }
  }
  for (std::size_t type = 0; type < Control::count; ++type) hold_until(type, sticks_.size());
}

/// On the ground, the stick that steers is the one that would yaw.
Float4 ControlEstimator::stick_at(std::size_t index) const {
  const Stick stick = sticks_[index];
  if (!stick.is_inferred) return Float4{0, 0, Inputs::axis[sent_[Control::steer][index]], 0};
  return to_floats(Int4{stick.roll, stick.pitch, stick.yaw, 0}) / stick_steps;
}

void ControlEstimator::infer_sticks(const Match& match, const Path& path) {
  const Rows<RigidBody>& bodies = path.series().bodies;
  const std::vector<int>& ticks = path.series().ticks;
  const Press* move = nullptr;  // the last one before the record
  std::span<const Press> later = presses_;
  bool was_airborne = false;
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    for (; !later.empty() && later[0].tick < ticks[i]; later = later.subspan(1))
      move = later.data();
    constexpr int surely_airborne = 24;
    const int since_move = move != nullptr ? ticks[i] - move->tick : 0;
    const bool is_airborne = (since_move > take_off_ticks && since_move < surely_airborne) ||
                             !touches_ground(bodies[i], match.arena);
    if (i > 0 && is_airborne && ticks[i] - ticks[i - 1] <= Steps::most) {
      fly(lanes_of(bodies[i - 1]), lanes_of(bodies[i]), ticks[i - 1], ticks[i], move);
    } else if (was_airborne) {
      // A landing hides the stick, which has probably not moved yet.
      const int middle = std::min((ticks[i - 1] + ticks[i]) / 2, ticks[i - 1] + take_off_ticks);
      hold_stick(ticks[i - 1], middle, stick_at(index_of(ticks[i - 1] - 1)));
    }
    if (!is_airborne) move = nullptr;
    was_airborne = is_airborne;
  }
  for (const Press& press : presses_) {
    if (press.kind == Press::jump) continue;
    hold_stick(press.tick, press.tick + (press.kind == Press::flip ? 2 : 1), stick_of(press));
  }
}

void ControlEstimator::fly(const BodyLanes& from, const BodyLanes& to, int first, int end,
                           const Press* move) {
  const Float4 start = from.angular_velocity;
  const Float4 finish = to.angular_velocity;
  const Float4 last = to.rotation * nearer_sign(to.rotation, from.rotation);
  const auto rotation_at = [&](float share) { return normalised(mix(from.rotation, last, share)); };
  const auto earlier_stick = [&] { return stick_at(index_of(first - 1)); };
  const bool flips =
      move != nullptr && move->kind == Press::flip && first < move->tick + flip_ticks;
  if (flips && first <= move->tick + 2) {
    // The flip has yet to spin the car up, or that hides what came before it.
    hold_stick(first, move->tick, earlier_stick());
    const int can_cancel = std::min(end, move->tick + ticks_before_cancel);
    hold_stick(std::max(first, move->tick), can_cancel, only_pitch(stick_of(*move)[1]));
    const Float4 settled = stick_between(finish, finish, to.rotation, 1, move);
    return hold_stick(can_cancel, end, only_pitch(std::round(settled[1] * 1.5F)));
  }
  if (flips) {
    const int flip_end = std::min(end, move->tick + flip_ticks);
    const Float4 stick = stick_between(start, finish, rotation_at(0.5F), end - first, move);
    hold_stick(first, flip_end, flip_end < end ? earlier_stick() : stick);
    if (flip_end == end) return;
    return hold_stick(flip_end, end,
                      stick_between(start, finish, rotation_at(0.7F), end - flip_end, nullptr));
  }
  const bool takes_off = move != nullptr && move->kind == Press::jump;
  const int free_from = takes_off ? std::max(first, move->tick + take_off_ticks) : first;
  const int count = end - free_from;
  if (count <= 0) return;

  const Float4 whole = stick_between(start, finish, rotation_at(0.5F), count, nullptr);
  // Anything much stronger than a stick is a collision.
  if (!is_within(whole, 3)) return hold_stick(free_from, end, earlier_stick());
  hold_stick(free_from, end, whole);
  if (free_from > first || count < 4 || (is_at_limit(start) && is_at_limit(finish))) return;

  // How far the car turned shows whether its spin changed early or late.
  const int early = count / 2;
  const auto ticks = static_cast<float>(count);
  const float share = static_cast<float>(early) / ticks;
  const Float4 turn = turn_between(from.rotation, to.rotation) -
                      cross(finish, start) * (square(ticks * tick_seconds) / 12);
  const Float4 surplus =
      turn * float{ticks_per_second} - start * ticks - (finish - start) * ((ticks + 1) / 2);
  const Float4 middle = mix(start, finish, share) + surplus * (2 / ticks);
  const Float4 before = stick_between(start, middle, rotation_at(share / 2), early, nullptr);
  const Float4 after =
      stick_between(middle, finish, rotation_at((1 + share) / 2), count - early, nullptr);
  if (!is_within(before, 2) || !is_within(after, 2)) return;
  // What one half cannot give is left to the other.
  const auto excess = [](Float4 stick) { return stick - clamped(stick, 1); };
  hold_stick(first, first + early, before + excess(after));
  hold_stick(first + early, end, after + excess(before));
}

void ControlEstimator::hold_stick(int first, int end, Float4 stick) {
  const Float4 scaled = clamped(stick, 1) * stick_steps;
  const Int4 whole = to_ints(scaled + times_signs(four_times(0.5F), scaled));
  const auto axis = [&](int lane) { return static_cast<std::int8_t>(whole[lane]); };
  const Stick held{axis(0), axis(1), axis(2), true};
  const std::size_t end_index = index_of(end);
  for (std::size_t i = index_of(first); i < end_index; ++i) sticks_[i] = held;
}

Controls ControlEstimator::next_row(int first, int end) {
  const std::size_t index = index_of(first);
  const std::size_t end_index = std::max(index + 1, index_of(end));
  Float4 stick = four_times(0);
  for (std::size_t i = index; i < end_index; ++i) stick += stick_at(i);
  stick /= static_cast<float>(end_index - index);
  const Inputs inputs{sent_[Control::throttle][index], sent_[Control::steer][index],
                      sent_[Control::handbrake][index] % 2 == 1,
                      sent_[Control::boost_counter][index] % 2 == 1};
  Controls controls{inputs.throttle(), inputs.steer(), stick[1],        stick[2],
                    stick[0],          false,          inputs.boosting, inputs.handbrake};
  show_jump(controls, first, std::max(end, first + 1));
  return controls;
}

void ControlEstimator::show_jump(Controls& controls, int first, int end) {
  const int length = end - first;
  if (!last_end_ || std::abs(first - *last_end_) > 1) {
    next_press_ = static_cast<std::size_t>(
        std::ranges::lower_bound(presses_, first, {}, &Press::tick) - presses_.begin());
    shows_jump_ = next_press_ > 0 && presses_[next_press_ - 1].release >= first;
  }
  last_end_ = end;
  // In very long rows there can be more presses than rows to show them.
  while (next_press_ < presses_.size() && presses_[next_press_].tick < first - 3 * length - 12)
    ++next_press_;

  const Press* const next = next_press_ < presses_.size() ? &presses_[next_press_] : nullptr;
  if (next != nullptr && next->tick < end && !shows_jump_) {
    ++next_press_;
    shows_jump_ = true;
    if (next->kind != Press::jump) {
      const Float4 stick = stick_of(*next);
      controls.roll = 0;
      controls.pitch = stick[1];
      controls.yaw = stick[2];
    }
  } else if (shows_jump_) {
    const bool must_release = next != nullptr && next->tick < end + length;
    shows_jump_ = !must_release && presses_[next_press_ - 1].release > first + length / 2;
  }
  controls.jump = shows_jump_;
}

MovesAt ControlEstimator::moves_at(int frame, int tick) const {
  MovesAt moves{frame};
  const auto next = std::ranges::lower_bound(presses_, tick, {}, &Press::tick);
  if (next != presses_.end()) moves.frame = std::min(frame, next->frame - 1);
  if (next == presses_.begin()) return moves;
  const Press& last = *std::prev(next);
  moves.frame = std::max(moves.frame, last.frame);
  if (last.kind == Press::flip) moves.flip = &last;
  const auto jump = std::ranges::find(std::make_reverse_iterator(next), presses_.rend(),
                                      Press::jump, &Press::kind);
  if (jump != presses_.rend()) moves.jump = &*jump;
  return moves;
}

}  // namespace runback::rocket_league
