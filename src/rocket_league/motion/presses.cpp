#include "rocket_league/motion/presses.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <ranges>

#include "rocket_league/game/air_control.hpp"
#include "rocket_league/game/steps.hpp"
#include "rocket_league/motion/jump_tracker.hpp"
#include "rocket_league/motion/tick_fit.hpp"

namespace runback::rocket_league {
namespace {

constexpr int shortest_hold = 3;
constexpr int longest_hold = static_cast<int>(longest_jump_seconds * ticks_per_second) + 1;
/// Nothing shows how long a second press lasts.
constexpr int second_hold = 6;

/// The moves that the game announced in these frames, each on the tick that its frame suggests.
std::vector<Press> announced(const Timeline& timeline, const CarTrack& car, FrameRange frames) {
  std::vector<Press> presses;
  std::array<MoveCounter, 3> counters;  // by Press::Kind
  float forward = 0;
  float right = 0;
  const auto tick_of = [&](int frame) {
    return timeline.nearest_tick(frame) - usual_announcement_delay;
  };
  const auto count = [&](Press::Kind kind, const CarSignal& signal) {
    // A car's first values only say how things stand.
    if (!counters[kind].began(signal.counter()) || signal.frame <= frames.first) return;
    const int tick = tick_of(signal.frame);
    presses.push_back(
        {kind, signal.frame, tick, tick + (kind == Press::jump ? longest_hold : second_hold)});
  };
  for (const CarSignal& signal : car.signals) {
    if (signal.frame >= frames.end) break;
    switch (signal.type) {
      case CarSignal::jump_counter:
        count(Press::jump, signal);
        if (!counters[Press::jump].active() && !presses.empty() &&
            presses.back().kind == Press::jump) {
          presses.back().release = std::min(presses.back().release, tick_of(signal.frame));
        }
        break;
      case CarSignal::double_jump_counter: count(Press::double_jump, signal); break;
      case CarSignal::dodge_counter: count(Press::flip, signal); break;
      case CarSignal::dodge_forward: forward = std::clamp(signal.value, -1.0F, 1.0F); break;
      case CarSignal::dodge_right: right = std::clamp(signal.value, -1.0F, 1.0F); break;
      default: continue;
    }
    // A flip's direction can come after its counter, on the same frame.
    if (!presses.empty() && presses.back().kind == Press::flip &&
        presses.back().frame == signal.frame) {
      presses.back().forward = forward;
      presses.back().right = right;
    }
  }
  std::ranges::stable_sort(presses, {},
                           [](auto& press) { return std::pair(press.frame, press.kind); });
  return presses;
}

/// What happened between two records beyond coasting, or falling.
struct Surplus {
  Surplus(const RigidBody& from, const RigidBody& to, int count, bool falls) {
    const auto ticks = static_cast<float>(count);
    const Vec3 fall{0, 0, falls ? -gravity * ticks * tick_seconds : 0};
    velocity = to.velocity - from.velocity - fall;
    way = (to.location - from.location) / tick_seconds - from.velocity * ticks -
          fall * ((ticks + 1) / 2);
  }

  Vec3 velocity{0};
  Vec3 way{0};  ///< in uu/s times ticks
};

/// A move as two records show it.
struct Sign {
  float ticks_since = 0;
  Vec3 impulse{0};
};

std::optional<Sign> sign_of_jump(const RigidBody& from, const RigidBody& to, int count,
                                 bool is_second) {
  const Surplus surplus(from, to, count, is_second);
  const Vec3 up = glm::normalize(up_of(from.rotation) + up_of(to.rotation) * 0.99F);
  const float speed = glm::dot(surplus.velocity, up);
  if (!(speed > 0.6F * jump_speed)) return std::nullopt;
  const float mean_speed = is_second ? speed : (speed + jump_speed) / 2;
  return Sign{glm::dot(surplus.way, up) / mean_speed, up * std::min(speed, jump_speed)};
}

std::optional<Sign> sign_of_flip(const RigidBody& from, const RigidBody& to, int count,
                                 const Press& press) {
  const Surplus surplus(from, to, count, true);
  const Vec3 push{surplus.velocity.x, surplus.velocity.y, 0};
  constexpr float clear_push = 250;
  if (length_squared(push) > square(clear_push))
    return Sign{glm::dot(surplus.way, push) / length_squared(push), push};

  // At top speed a flip adds little velocity, but it always spins the car up within two ticks.
  const Vec3 axis = from.rotation * (flip_torque(press.forward, press.right) / 240.0F);
  const float spin = glm::dot(to.angular_velocity - from.angular_velocity, axis);
  if (spin < 1.5F) return std::nullopt;
  const Vec3 turn =
      vector_of(turn_between(lanes_of(from.rotation), lanes_of(to.rotation))) / tick_seconds -
      from.angular_velocity * static_cast<float>(count);
  return Sign{glm::dot(turn, axis) / spin + 1.5F, push};
}

class PressFinder {
 public:
  explicit PressFinder(const RecordSeries& series) : bodies_(series.bodies), ticks_(series.ticks) {}

  /// Moves the press to the nearest tick from `earliest` on at which the records show it.
  void place(Press& press, int earliest) const {
    // The recorder's own moves are announced at once, and reach the server's physics a ping later.
    constexpr int most_earlier = 5;
    constexpr int most_later = 36;
    const int guess = std::max(press.tick, earliest);
    const int first = std::max(earliest, guess - most_earlier);
    int tick = guess;
    int nearest = most_later;
    for (std::size_t i = gap_with(first); i < ticks_.size() && ticks_[i - 1] < guess + nearest;
         ++i) {
      const int count = ticks_[i] - ticks_[i - 1];
      if (count < 1 || count > Steps::most) continue;
      const auto sign =
          press.kind == Press::flip
              ? sign_of_flip(bodies_[i - 1], bodies_[i], count, press)
              : sign_of_jump(bodies_[i - 1], bodies_[i], count, press.kind != Press::jump);
      // The gap of the jump before it would pass for a double jump.
      if (!sign ||
          (press.kind == Press::double_jump && ticks_[i - 1] + shortest_hold + 1 < earliest))
        continue;
      const float since = std::clamp(sign->ticks_since, 1.0F, static_cast<float>(count));
      const int shown = ticks_[i] - nearest_int(since);
      if (shown < first - 2 || std::abs(shown - guess) >= nearest) continue;
      nearest = std::abs(shown - guess);
      tick = std::max(first, shown);
      press.impulse = sign->impulse;
    }
    press.release += tick - press.tick;
    press.tick = tick;
  }

  /// Holding the button lifts the car, so the speed that it has gained says for how long.
  void time_release(Press& jump, int next_press) const {
    constexpr int slack = 5;
    float gained = 0;
    for (std::size_t i = gap_with(jump.tick); i < ticks_.size() && ticks_[i] <= next_press; ++i) {
      const RigidBody& from = bodies_[i - 1];
      const RigidBody& to = bodies_[i];
      const int airborne = ticks_[i] - std::max(ticks_[i - 1], jump.tick);
      gained += glm::dot(Surplus(from, to, airborne, true).velocity,
                         up_of(from.rotation) + up_of(to.rotation)) /
                2;
      // The wheels stick to the ground for the first ticks, and the lift starts weakly.
      constexpr float lost_at_take_off = 24;
      const float held = (gained - jump_speed + lost_at_take_off) / (jump_lift * tick_seconds);
      const int release = jump.tick + nearest_int(std::clamp(held, 0.0F, 100.0F));
      if (ticks_[i] < jump.release + slack && ticks_[i] <= release + 1) continue;
      if (std::abs(release - jump.release) <= slack) jump.release = release;
      return;
    }
  }

 private:
  /// The index of the record that ends the gap in which this tick's step lies.
  std::size_t gap_with(int tick) const {
    return static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(1, std::ranges::upper_bound(ticks_, tick) - ticks_.begin()));
  }

  std::span<const RigidBody> bodies_;
  std::span<const int> ticks_;
};

}  // namespace

std::vector<Press> find_presses(const Match& match, const CarTrack& car,
                                const RecordSeries& series) {
  std::vector<Press> presses = announced(match.timeline, car, series.frames);
  const PressFinder finder(series);
  for (int earliest = match.timeline.nearest_tick(series.frames.first); Press& press : presses) {
    finder.place(press, earliest);
    earliest = press.tick + shortest_hold + 1;
  }
  for (std::size_t i = 0; i < presses.size(); ++i) {
    Press& press = presses[i];
    const int next = i + 1 < presses.size() ? presses[i + 1].tick : press.tick + ticks_per_second;
    if (press.kind == Press::jump && press.impulse != Vec3{0}) finder.time_release(press, next);
    press.release = std::clamp(press.release, press.tick + shortest_hold,
                               std::min(press.tick + longest_hold, next - 1));
  }
  return presses;
}

int lead_of_inputs(const Match& match, const CarTrack& car) {
  // Other cars' controls come with their records.
  if (car.player != match.local_player.value_or(car.player)) return 0;
  constexpr std::size_t sample = 100;
  std::size_t alone = 0;
  for (const std::vector<Control>& part : car.controls) {
    for (const Control& control : part | std::views::take(sample)) {
      if (control.type == Control::steer && !car.has_record(control.frame)) ++alone;
    }
  }
  if (alone < sample / 5) return 0;

  constexpr int enough_frames = 900;
  RecordSeries series(match, car, overlap(car.frames, {0, car.frames.first + enough_frames}));
  series.ticks = fit_ticks(match, series.records, Gaps::from_both_sides);
  std::vector<int> leads;
  for (const Press& press : find_presses(match, car, series)) {
    if (press.impulse != Vec3{0})
      leads.push_back(press.tick - match.timeline.nearest_tick(press.frame));
  }
  if (leads.size() < 2) return 0;
  const auto middle = leads.begin() + (std::ssize(leads) - 1) / 2;
  std::ranges::nth_element(leads, middle);
  return std::max(*middle, 0);
}

}  // namespace runback::rocket_league
