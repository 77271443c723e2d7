// Two records of a moving body say how many ticks lie between them, and each frame says roughly
// when its record held. The likeliest delays along a series follow from both, by the Viterbi
// algorithm.

#include "rocket_league/motion/record_series.hpp"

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
/// More than any delay can cost.
constexpr Cost impossible = 10'000;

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

/// One vector of each of four gaps between records. A gap's arithmetic is one long run of steps,
/// so four of them take hardly longer than one.
struct Vectors {
  Float4 x, y, z;

  RUNBACK_INLINE Vectors operator+(const Vectors& b) const { return {x + b.x, y + b.y, z + b.z}; }
  RUNBACK_INLINE Vectors operator-(const Vectors& b) const { return {x - b.x, y - b.y, z - b.z}; }
  RUNBACK_INLINE Vectors operator*(Float4 factor) const {
    return {x * factor, y * factor, z * factor};
  }
  RUNBACK_INLINE Float4 dot(const Vectors& b) const { return x * b.x + y * b.y + z * b.z; }
};

constexpr std::size_t gaps_at_once = 4;
/// The records around those gaps.
using Ends = std::array<const RigidBody*, gaps_at_once + 1>;

RUNBACK_INLINE Vectors gather(const Ends& ends, std::size_t first, Vec3 RigidBody::* member) {
  const auto lanes = [&](int axis) {
    return Float4{(ends[first]->*member)[axis], (ends[first + 1]->*member)[axis],
                  (ends[first + 2]->*member)[axis], (ends[first + 3]->*member)[axis]};
  };
  return {lanes(0), lanes(1), lanes(2)};
}

/// What the motion says of the number of ticks in each gap.
struct Counts {
  Float4 count, weight, speed_squared;
};

/// The way is the mean velocity times the count. How the velocity changed in between is unknown, so
/// the part of the way that lies along that change counts for less.
RUNBACK_INLINE Counts counts_between(const Ends& ends, Float4 frame_ticks, float rounding) {
  const Float4 zero = four_times(0);
  const Float4 half = four_times(0.5F);
  const Vectors before = gather(ends, 0, &RigidBody::velocity);
  const Vectors after = gather(ends, 1, &RigidBody::velocity);
  const Vectors moved =
      gather(ends, 1, &RigidBody::location) - gather(ends, 0, &RigidBody::location);
  const Vectors mean = (before + after) * half;
  const Vectors way = moved * four_times(ticks_per_second) - (after - before) * half;

  const Float4 guess = greater(frame_ticks, four_times(4));
  Vectors change = after - before;  // less what a fall explains
  change.z -= greater(lesser(change.z, zero), (guess + 4.0F) * (-gravity * tick_seconds));
  const Float4 changed = change.dot(change);
  const Float4 noise = square(rounding / tick_seconds) + guess * guess * square(0.02F) * changed;
  const Float4 timing = guess * guess * square(0.2F);
  const Float4 discount = timing / (noise + timing * changed);
  const auto product = [&](const Vectors& a, const Vectors& b) {
    return a.dot(b) - discount * a.dot(change) * b.dot(change);
  };
  const Float4 per_mean = 1.0F / greater(product(mean, mean), four_times(1));
  const Float4 count = product(mean, way) * per_mean;
  const Vectors miss = way - mean * count;
  const Float4 variance = 0.005F + (noise + greater(product(miss, miss), zero)) * per_mean;
  return {count, 50.0F / variance, mean.dot(mean)};
}

RUNBACK_INLINE Link link_of(const Counts& counts, int gap, int frame_ticks) {
  constexpr int longest = 60;
  const float count = counts.count[gap];
  const bool is_plausible = count > 0.5F && count < longest && frame_ticks <= longest;
  if (!is_plausible || counts.speed_squared[gap] < square(resting_speed)) return {};
  const int nearest = nearest_int(count);
  if (std::abs(nearest - frame_ticks) >= delays) return {};

  const float error = static_cast<float>(nearest) - count;
  const Float4 misses{error - 1, error, error + 1, 2 - std::abs(error)};
  const Int4 costs =
      to_ints(lesser(misses * misses * counts.weight[gap], four_times(cost_of_any_count)));
  const auto cost = [&](int lane) { return static_cast<Cost>(costs[lane]); };
  return {nearest - frame_ticks, {cost(0), cost(1), cost(2)}, cost(3)};
}

class TickFitter {
 public:
  TickFitter(RecordSeries& series, const Match& match)
      : series_(series),
        timeline_(match.timeline),
        // Old replays have whole units, and also a rotator in place of a quaternion.
        rounding_(match.records.has_rotators() ? 0.6F : 0.1F),
        links_(series.records.size()),
        totals_(series.records.size()) {
    padded_.fill(impossible);
  }

  RUNBACK_INLINE void link_records() {
    std::vector<int>& ticks = series_.ticks;
    for (std::size_t i = 0; i < ticks.size(); ++i) {
      const int frame = series_.records[i].frame;
      ticks[i] = timeline_.nearest_tick(frame);
      totals_[i] = costs_of_delays(frame, ticks[i]);
    }
    if (!links_.empty()) links_[0] = {};
    for (std::size_t first = 0; first + 1 < ticks.size(); first += gaps_at_once) link_from(first);
  }

  void add(TickHint hint) {
    constexpr float most = 400;
    for (int tick = series_.ticks[hint.record]; Cost& cost : totals_[hint.record]) {
      const float added = std::min(100 * square(static_cast<float>(tick--) - hint.tick), most);
      cost = static_cast<Cost>(std::min(static_cast<float>(cost) + added, 8 * most));
    }
  }

  /// Each step waits for the one before. So it takes that one's costs before their least is taken
  /// off, and finding the least runs beside it.
  RUNBACK_INLINE void go_forward() {
    Cost last_least = 0;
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
        const auto near = static_cast<Cost>(std::min(std::min(by(0), by(1)), by(2)) - last_least);
        cost = static_cast<Cost>(cost + std::min(near, link.other_cost));
        least = std::min(least, cost);
      }
      std::ranges::copy(costs, padded_.begin() + delays);
      for (Cost& cost : costs) cost = static_cast<Cost>(cost - least);
      totals_[i] = costs;
      last_least = least;
    }
  }

  /// From the past alone, each record takes the delay that was best when it came.
  RUNBACK_INLINE void go_back(Gaps gaps) {
    int delay = 0;
    for (std::size_t i = totals_.size(); i-- > 0;) {
      const bool stands_alone = gaps == Gaps::from_past || i + 1 == totals_.size();
      delay = stands_alone ? best_delay(totals_[i]) : best_before(totals_[i], links_[i + 1], delay);
      series_.ticks[i] -= delay;
    }
  }

 private:
  RUNBACK_INLINE void link_from(std::size_t first) {
    const std::size_t gaps = std::min(gaps_at_once, series_.ticks.size() - 1 - first);
    Ends ends;
    std::array<int, gaps_at_once + 1> ticks;
    for (std::size_t i = 0; i < ends.size(); ++i) {
      const std::size_t record = first + std::min(i, gaps);
      ends[i] = &series_.bodies[record];
      ticks[i] = series_.ticks[record];
    }
    const Int4 frame_ticks =
        Int4{ticks[1], ticks[2], ticks[3], ticks[4]} - Int4{ticks[0], ticks[1], ticks[2], ticks[3]};
    const Counts counts = counts_between(ends, to_floats(frame_ticks), rounding_);
    for (std::size_t gap = 0; gap < gaps; ++gap)
      links_[first + gap + 1] = link_of(counts, static_cast<int>(gap), ticks[gap + 1] - ticks[gap]);
  }

  RUNBACK_INLINE const Costs& costs_of_delays(int frame, int nearest_tick) const {
    const double length = nearest_tick - timeline_.ticks_until(std::max(frame - 1, 0));
    return costs_by_length[static_cast<std::size_t>(
        std::clamp(4 * length + 0.5, 0.0, 4.0 * delays))];
  }

  static int best_delay(const Costs& totals) {
    return static_cast<int>(std::ranges::find(totals, 0) - totals.begin());
  }

  static int best_before(const Costs& totals, const Link& link, int next_delay) {
    // Which count wins is too random to branch on, so its number rides in the cost's low bits.
    const int first = next_delay + link.shift - 1;
    int best = impossible * 4;
    for (int count = 0; count < 3; ++count) {
      const auto delay = static_cast<std::size_t>(first + count);
      const int total = totals[delay % delays] + (delay < delays ? 0 : impossible);
      best = std::min(best, (total + link.costs[static_cast<std::size_t>(count)]) * 4 + count);
    }
    return best < link.other_cost * 4 ? first + (best & 3) : best_delay(totals);
  }

  RecordSeries& series_;
  const Timeline& timeline_;
  float rounding_;
  Rows<Link> links_;    // from the record before
  Rows<Costs> totals_;  // by delay: its own cost, and then that of the cheapest way to get there
  std::array<Cost, std::size_t{3} * delays> padded_;  // the last totals, with room to shift them
};

}  // namespace

RecordSeries::RecordSeries(const Match& match, const Track& track, FrameRange range)
    : frames(range) {
  const std::size_t first = track.records_before(range.first);
  const std::size_t count = track.records_before(range.end) - first;
  records = std::span(track.records).subspan(first, count);
  bodies = Rows<RigidBody>(count);
  ticks.resize(count);
  run_hot_loop([&] {
    for (std::size_t i = 0; i < count; ++i) {
      constexpr std::size_t look_ahead = 8;
      match.records.prefetch_state(records[std::min(i + look_ahead, count - 1)]);
      store_body(&bodies[i], match.records.state(records[i]));
    }
  });
}

void fit_ticks(RecordSeries& series, const Match& match, Gaps gaps,
               std::span<const TickHint> hints) {
  TickFitter fitter(series, match);
  run_hot_loop([&] {
    fitter.link_records();
    for (const TickHint hint : hints) fitter.add(hint);
    fitter.go_forward();
    fitter.go_back(gaps);
  });
}

}  // namespace runback::rocket_league
