// Two records of a moving body say how many ticks lie between them, and each frame says roughly
// when its record held. The likeliest delays along a series follow from both, by the Viterbi
// algorithm.

#include "rocket_league/motion/tick_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "core/dispatch.hpp"
#include "core/rows.hpp"
#include "rocket_league/game/geometry.hpp"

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

/// Records are worked on in batches and by column, which the compiler turns into vector
/// instructions.
constexpr std::size_t batch = 64;

/// A batch of records, after the one before them.
struct Columns {
  template <class T>
  using Column = std::array<T, batch + 1>;

  Vec3 location(std::size_t i) const { return {locations[0][i], locations[1][i], locations[2][i]}; }
  Vec3 velocity(std::size_t i) const {
    return {velocities[0][i], velocities[1][i], velocities[2][i]};
  }

  std::array<Column<float>, 3> locations, velocities;
  Column<int> frame_ticks;
};

/// The costs of the three likeliest counts of ticks from one record to the next.
struct Link {
  int shift = 0;  ///< how much the delay shrinks with the middle count
  std::array<Cost, 3> costs{};
  Cost other_cost = 0;
};

/// The links to a batch of records.
struct Links {
  Link operator[](std::size_t i) const {
    const auto cost = [&](std::size_t count) { return static_cast<Cost>(costs[count][i]); };
    return {shifts[i], {cost(0), cost(1), cost(2)}, cost(3)};
  }

  std::array<int, batch> shifts;
  std::array<std::array<int, batch>, 4> costs;
};

// By value and without a call, so that they are single vector instructions.
float smaller(float a, float b) {
  return a < b ? a : b;
}

float larger(float a, float b) {
  return a > b ? a : b;
}

/// What the motion says of the number of ticks in a gap.
struct Count {
  float ticks, weight, speed_squared;
};

/// The way is the mean velocity times the count. How the velocity changed in between is unknown, so
/// the part of the way that lies along that change counts for less.
Count count_between(Vec3 moved, Vec3 before, Vec3 after, float frame_ticks, float rounding) {
  const Vec3 mean = (before + after) * 0.5F;
  const Vec3 way = moved * float{ticks_per_second} - (after - before) * 0.5F;
  const float guess = larger(frame_ticks, 4);
  Vec3 change = after - before;  // less what a fall explains
  change.z -= larger(smaller(change.z, 0), (guess + 4) * (-gravity * tick_seconds));

  const float changed = length_squared(change);
  const float noise = square(rounding / tick_seconds) + guess * guess * square(0.02F) * changed;
  const float timing = guess * guess * square(0.2F);
  const float discount = timing / (noise + timing * changed);
  const auto product = [&](Vec3 a, Vec3 b) {
    return glm::dot(a, b) - discount * glm::dot(a, change) * glm::dot(b, change);
  };

  const float per_mean = 1 / larger(product(mean, mean), 1);
  const float ticks = product(mean, way) * per_mean;
  const Vec3 miss = way - mean * ticks;
  const float variance = 0.005F + (noise + larger(product(miss, miss), 0)) * per_mean;
  return {ticks, 50 / variance, length_squared(mean)};
}

/// A link that says nothing is all zeros.
void link_records(const Columns& records, float rounding, Links& links) {
  constexpr int longest = 60;
  for (std::size_t i = 0; i < batch; ++i) {
    const int frame_ticks = records.frame_ticks[i + 1] - records.frame_ticks[i];
    const Count count =
        count_between(records.location(i + 1) - records.location(i), records.velocity(i),
                      records.velocity(i + 1), static_cast<float>(frame_ticks), rounding);
    const int nearest = nearest_int(larger(smaller(count.ticks, longest), 0));
    const int shift = nearest - frame_ticks;
    const int counts =
        int{count.ticks > 0.5F} & int{count.ticks < longest} & int{frame_ticks <= longest} &
        int{count.speed_squared >= square(resting_speed)} & int{std::abs(shift) < delays};

    const float error = static_cast<float>(nearest) - count.ticks;
    const auto cost_of = [&](float miss) {
      return counts * static_cast<int>(smaller(miss * miss * count.weight, cost_of_any_count));
    };
    links.shifts[i] = counts * shift;
    links.costs[0][i] = cost_of(error - 1);
    links.costs[1][i] = cost_of(error);
    links.costs[2][i] = cost_of(error + 1);
    links.costs[3][i] = cost_of(2 - std::abs(error));
  }
}

class TickFitter {
 public:
  TickFitter(const Match& match, std::span<const Record> records)
      : match_(match),
        records_(records),
        ticks_(records.size()),
        links_((records.size() + batch - 1) / batch),
        totals_(records.size()) {}

  std::vector<int> fit(Gaps gaps, std::span<const TickHint> hints) && {
    read_records();
    for (const TickHint hint : hints) add(hint);
    go_forward();
    go_back(gaps);
    return std::move(ticks_);
  }

 private:
  void read_records() {
    // Old replays have whole units, and also a rotator in place of a quaternion.
    const float rounding = match_.records.has_rotators() ? 0.6F : 0.1F;
    Columns columns{};
    for (std::size_t first = 0; first < records_.size(); first += batch) {
      // The first record follows itself, which says nothing.
      read_record(columns, 0, std::max<std::size_t>(first, 1) - 1);
      const std::size_t count = std::min(batch, records_.size() - first);
      for (std::size_t i = 0; i < count; ++i) {
        read_record(columns, i + 1, first + i);
        ticks_[first + i] = columns.frame_ticks[i + 1];
        totals_[first + i] = costs_of_delays(records_[first + i].frame, ticks_[first + i]);
      }
      link_records(columns, rounding, links_[first / batch]);
    }
  }

  void read_record(Columns& columns, std::size_t place, std::size_t index) const {
    constexpr std::size_t look_ahead = 16;
    match_.records.prefetch_state(records_[std::min(index + look_ahead, records_.size() - 1)]);
    const MovementLanes movement = match_.records.movement(records_[index]);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      columns.locations[axis][place] = movement.location[static_cast<int>(axis)];
      columns.velocities[axis][place] = movement.velocity[static_cast<int>(axis)];
    }
    columns.frame_ticks[place] = match_.timeline.nearest_tick(records_[index].frame);
  }

  const Costs& costs_of_delays(int frame, int nearest_tick) const {
    const double length = nearest_tick - match_.timeline.ticks_until(std::max(frame - 1, 0));
    return costs_by_length[static_cast<std::size_t>(
        std::clamp(4 * length + 0.5, 0.0, 4.0 * delays))];
  }

  Link link_to(std::size_t record) const { return links_[record / batch][record % batch]; }

  void add(TickHint hint) {
    constexpr float most = 400;
    for (int tick = ticks_[hint.record]; Cost& cost : totals_[hint.record]) {
      const float added = std::min(100 * square(static_cast<float>(tick--) - hint.tick), most);
      cost = static_cast<Cost>(std::min(static_cast<float>(cost) + added, 8 * most));
    }
  }

  /// Each step waits for the one before. So it takes that one's costs before their least is taken
  /// off, and finding the least runs beside it.
  void go_forward() {
    // The last costs and the next, each with room to shift them.
    std::array<std::array<Cost, std::size_t{3} * delays>, 2> padded;
    for (auto& costs : padded) costs.fill(impossible);

    Cost last_least = 0;
    for (std::size_t i = 0; i < totals_.size(); ++i) {
      const Link link = link_to(i);
      const Cost* __restrict const before = padded[i % 2].data() + delays + link.shift;
      Cost* __restrict const costs = padded[1 - i % 2].data() + delays;
      Cost* __restrict const totals = totals_[i].data();
      Cost least = impossible;
      for (int delay = 0; delay < delays; ++delay) {
        const auto by = [&](int count) {
          return static_cast<Cost>(before[delay + count - 1] +
                                   link.costs[static_cast<std::size_t>(count)]);
        };
        const Cost early = std::min(by(0), by(1));
        const auto likely = static_cast<Cost>(std::min(early, by(2)) - last_least);
        costs[delay] = static_cast<Cost>(totals[delay] + std::min(likely, link.other_cost));
        least = std::min(least, costs[delay]);
      }
      for (int delay = 0; delay < delays; ++delay)
        totals[delay] = static_cast<Cost>(costs[delay] - least);
      last_least = least;
    }
  }

  /// From the past alone, each record takes the delay that was best when it came.
  void go_back(Gaps gaps) {
    int delay = 0;
    for (std::size_t i = totals_.size(); i-- > 0;) {
      const bool stands_alone = gaps == Gaps::from_past || i + 1 == totals_.size();
      delay =
          stands_alone ? best_delay(totals_[i]) : best_before(totals_[i], link_to(i + 1), delay);
      ticks_[i] -= delay;
    }
  }

  static int best_delay(const Costs& totals) {
    return static_cast<int>(std::ranges::find(totals, 0) - totals.begin());
  }

  static int best_before(const Costs& totals, const Link& link, int next_delay) {
    // Which count wins is too random to branch on, so its number rides in the cost's low bits.
    const int first = next_delay + link.shift - 1;
    int best = impossible * 4;
    for (int count = 0; count < 3; ++count) {
      const auto delay = static_cast<unsigned>(first + count);
      const int total = totals[delay % delays] + (delay < delays ? 0 : impossible);
      best = std::min(best, (total + link.costs[static_cast<std::size_t>(count)]) * 4 + count);
    }
    return best < link.other_cost * 4 ? first + (best & 3) : best_delay(totals);
  }

  const Match& match_;
  std::span<const Record> records_;
  std::vector<int> ticks_;
  Rows<Links> links_;
  Rows<Costs> totals_;  // by delay: its own cost, and then that of the cheapest way to get there
};

}  // namespace

std::vector<int> fit_ticks(const Match& match, std::span<const Record> records, Gaps gaps,
                           std::span<const TickHint> hints) {
  return run_hot_loop([&] { return TickFitter(match, records).fit(gaps, hints); });
}

}  // namespace runback::rocket_league
