// Two records of a moving body say how many ticks lie between them, and each frame says roughly
// when its record held. The likeliest delays along a chain follow from both, by the Viterbi
// algorithm.

#include "rocket_league/match/chain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

#include "core/dispatch.hpp"

namespace runback::rocket_league {
namespace {

/// A record is from 0 to 15 ticks older than its frame.
constexpr int delays = 16;
/// How unlikely something is: 100 for each factor of e. All delays' costs fit one vector register.
using Cost = std::int16_t;
using Costs = std::array<Cost, delays>;
/// For a count that contradicts the motion, as after the server corrected a body.
constexpr Cost cost_of_any_count = 800;

/// By the length of the record's frame, in quarters of a tick. A record comes at some time during
/// its frame. Favouring short delays sets every body's level by its promptest records, which all
/// took the same time from the server.
constexpr auto costs_by_length = [] {
  constexpr int per_tick = 5;
  constexpr int per_quarter_too_late = 10;
  std::array<Costs, 4 * delays + 1> table{};
  for (int length = 0; Costs& costs : table) {
    for (int delay = 0; Cost& cost : costs) {
      cost = static_cast<Cost>(per_tick * delay +
                               per_quarter_too_late * std::max(0, 4 * delay - length));
      ++delay;
    }
    ++length;
  }
  return table;
}();

/// The costs of the three likeliest counts from one record to the next.
struct Link {
  int shift = 0;  ///< how much the delay shrinks with the middle count
  std::array<Cost, 3> costs{};
  Cost other_cost = 0;
};

/// The way is the mean velocity times the count. How the velocity changed in between is unknown, so
/// the part of the way that lies along that change counts for less.
RUNBACK_INLINE Link link_between(const RigidBody& from, const RigidBody& to, int frame_ticks,
                                 float rounding) {
  constexpr int longest = 60;
  const Vec3 mean = (from.velocity + to.velocity) / 2.0F;
  if (frame_ticks > longest || length_squared(mean) < square(resting_speed)) return {};

  const float guess = static_cast<float>(std::max(frame_ticks, 4));
  const Vec3 way =
      (to.location - from.location) / tick_seconds - (to.velocity - from.velocity) / 2.0F;
  const Vec3 change = unexplained_impulse(from, to, (guess + 4) * tick_seconds);
  const float noise =
      square(rounding / tick_seconds) + square(0.02F * guess) * length_squared(change);
  const float timing = square(0.2F * guess);
  const float discount = timing / (noise + timing * length_squared(change));
  const auto product = [&](Vec3 a, Vec3 b) {
    return glm::dot(a, b) - discount * glm::dot(a, change) * glm::dot(b, change);
  };
  const float per_mean = 1 / std::max(product(mean, mean), 1.0F);
  const float count = product(mean, way) * per_mean;
  const Vec3 miss = way - mean * count;
  const float variance = 0.005F + (noise + std::max(0.0F, product(miss, miss))) * per_mean;
  const bool is_plausible = count > 0.5F && count < longest;
  if (!is_plausible) return {};

  const int nearest = nearest_int(count);
  if (std::abs(nearest - frame_ticks) >= delays) return {};
  const float weight = 50 / variance;
  const auto cost_of = [&](int other) {
    return static_cast<Cost>(
        std::min(weight * square(static_cast<float>(other) - count), float{cost_of_any_count}));
  };
  return {nearest - frame_ticks,
          {cost_of(nearest - 1), cost_of(nearest), cost_of(nearest + 1)},
          std::min(cost_of(nearest - 2), cost_of(nearest + 2))};
}

class TickFitter {
 public:
  TickFitter(Chain& chain, const Match& match)
      : chain_(chain),
        timeline_(match.timeline),
        // Old replays have whole units, and also a rotator in place of a quaternion.
        rounding_(match.records.has_rotators() ? 0.6F : 0.1F),
        links_(chain.records.size()),
        totals_(chain.records.size()) {
    padded_.fill(cost_of_any_count);
  }

  RUNBACK_INLINE void link_records() {
    std::vector<int>& ticks = chain_.ticks;
    for (std::size_t i = 0; i < ticks.size(); ++i) {
      const int frame = chain_.records[i].frame;
      ticks[i] = timeline_.nearest_tick(frame);
      totals_[i] = costs_of_delays(frame, ticks[i]);
      links_[i] = i == 0 ? Link{}
                         : link_between(chain_.bodies[i - 1], chain_.bodies[i],
                                        ticks[i] - ticks[i - 1], rounding_);
    }
  }

  void add(TickHint hint) {
    constexpr float most = 400;
    for (int tick = chain_.ticks[hint.record]; Cost& cost : totals_[hint.record]) {
      const float added = std::min(100 * square(static_cast<float>(tick--) - hint.tick), most);
      cost = static_cast<Cost>(std::min(static_cast<float>(cost) + added, 8 * most));
    }
  }

  RUNBACK_INLINE void go_forward() {
    for (std::size_t i = 0; i < totals_.size(); ++i) {
      const Link link = links_[i];
      Costs costs = totals_[i];
      const Cost* const before = padded_.data() + delays + link.shift;
      Cost least = std::numeric_limits<Cost>::max();
      for (int delay = 0; delay < delays; ++delay) {
        const auto by = [&](int count) {
          return static_cast<Cost>(before[delay + count - 1] +
                                   link.costs[static_cast<std::size_t>(count)]);
        };
        Cost& cost = costs[static_cast<std::size_t>(delay)];
        const Cost early = std::min(by(0), by(1));
        const Cost late = std::min(by(2), link.other_cost);
        cost = static_cast<Cost>(cost + std::min(early, late));
        least = std::min(least, cost);
      }
      for (Cost& cost : costs) cost = static_cast<Cost>(cost - least);
      totals_[i] = costs;
      std::ranges::copy(costs, padded_.begin() + delays);
    }
  }

  /// From the past alone, each record takes the delay that was best when it came.
  RUNBACK_INLINE void go_back(Gaps gaps) {
    int delay = 0;
    for (std::size_t i = totals_.size(); i-- > 0;) {
      const bool stands_alone = gaps == Gaps::from_past || i + 1 == totals_.size();
      delay = stands_alone ? best_delay(totals_[i]) : best_before(totals_[i], links_[i + 1], delay);
      chain_.ticks[i] -= delay;
    }
  }

 private:
  RUNBACK_INLINE const Costs& costs_of_delays(int frame, int nearest_tick) const {
    const double length = nearest_tick - timeline_.ticks_until(std::max(frame - 1, 0));
    return costs_by_length[static_cast<std::size_t>(
        std::clamp(4 * length + 0.5, 0.0, 4.0 * delays))];
  }

  static int best_delay(const Costs& totals) {
    return static_cast<int>(std::ranges::find(totals, 0) - totals.begin());
  }

  static int best_before(const Costs& totals, const Link& link, int next_delay) {
    int best = -1;
    int least = link.other_cost;
    for (int delay = next_delay + link.shift - 1; const Cost cost : link.costs) {
      if (delay >= 0 && delay < delays && totals[static_cast<std::size_t>(delay)] + cost < least) {
        best = delay;
        least = totals[static_cast<std::size_t>(delay)] + cost;
      }
      ++delay;
    }
    return best >= 0 ? best : best_delay(totals);
  }

  Chain& chain_;
  const Timeline& timeline_;
  float rounding_;
  Rows<Link> links_;    // from the record before
  Rows<Costs> totals_;  // by delay: its own cost, and then that of the cheapest way to get there
  std::array<Cost, std::size_t{3} * delays> padded_;  // the last totals, with room to shift them
};

}  // namespace

Chain::Chain(const Match& match, const Track& track, FrameRange range) : frames(range) {
  const std::size_t first = track.records_before(range.first);
  const std::size_t count = track.records_before(range.end) - first;
  records = std::span(track.records).subspan(first, count);
  bodies.resize(count);
  ticks.resize(count);
  run_hot_loop([&] {
    for (std::size_t i = 0; i < count; ++i) {
      constexpr std::size_t look_ahead = 8;
      match.records.prefetch_state(records[std::min(i + look_ahead, count - 1)]);
      store_body(&bodies[i], match.records.state(records[i]));
    }
  });
}

void fit_ticks(Chain& chain, const Match& match, Gaps gaps, std::span<const TickHint> hints) {
  TickFitter fitter(chain, match);
  run_hot_loop([&] {
    fitter.link_records();
    for (const TickHint hint : hints) fitter.add(hint);
    fitter.go_forward();
    fitter.go_back(gaps);
  });
}

}  // namespace runback::rocket_league
