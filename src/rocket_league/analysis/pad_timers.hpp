#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "rocket_league/analysis/samples.hpp"
#include "rocket_league/game/arena.hpp"

namespace runback::rocket_league {

/// The seconds until each standard pad is back, as both teams see them.
class PadTimers {
 public:
  static constexpr std::size_t count = standard_pad_count;

  PadTimers(const Match& match, bool mirror)
      : is_standard_(match.pads.size() >= count && !match.pads.front().estimated &&
                     !match.unknown.has_any(needs::pads)),
        mirror_(mirror) {
    for (std::size_t id = 0; is_standard_ && id < count; ++id) {
      for (const FrameRange away : match.pads[id].away) {
        // The usual time, since the real one would be a glimpse of the future.
        const float back = match.timeline.time(away.first) - match.timeline.time(0) +
                           pad_seconds(match.pads[id].big);
        changes_.insert(changes_.end(), {{away.first, id, back}, {away.end, id, 0}});
      }
    }
    std::ranges::stable_sort(changes_, {}, &Change::frame);
  }

  /// For samples that never go back.
  void write(const Sample& sample, float* row) {
    if (!is_standard_) {
      std::fill_n(row, 2 * count, -1.0F);
      return;
    }
    for (; next_ < changes_.size() && changes_[next_].frame <= sample.frame; ++next_) {
      const Change& change = changes_[next_];
      // The layout is symmetric, and listed from one goal to the other.
      const std::size_t for_orange = mirror_ ? count - 1 - change.pad : change.pad;
      back_[change.pad] = back_[count + for_orange] = change.back;
    }
    std::ranges::transform(
        back_, row, [time = sample.time](float back) { return std::max(0.0F, back - time); });
  }

 private:
  struct Change {
    int frame;
    std::size_t pad;
    float back;
  };

  bool is_standard_;
  bool mirror_;
  std::vector<Change> changes_;
  std::size_t next_ = 0;
  std::array<float, 2 * count> back_{};
};

}  // namespace runback::rocket_league
