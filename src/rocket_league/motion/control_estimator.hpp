// What one car's driver pressed on each tick of a scene. docs/match.md says how it is estimated.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rocket_league/game/controls.hpp"
#include "rocket_league/motion/path.hpp"

namespace runback::rocket_league {

/// A car's jump state at a tick, where the frames have it only as the game announced it.
struct MovesAt {
  int frame = 0;                ///< the nearest one on which the same moves have been announced
  const Press* jump = nullptr;  ///< the last of each kind
  const Press* flip = nullptr;
};

/// Ticks count from 0 at the replay's first frame. A tick's controls lead to the next tick's state.
class ControlEstimator {
 public:
  ControlEstimator(const Match& match, const CarTrack& car, const Path& path);

  /// What a row says that stands for the ticks from `first` up to, but without, `end`. Pitch, yaw
  /// and roll are their means. Every press of jump shows, and a release shows before it, so rows
  /// must be asked for in order.
  Controls next_row(int first, int end);

  bool has_row_until(int tick) const { return last_end_ == tick; }

  MovesAt moves_at(int frame, int tick) const;

 private:
  /// Of 127.
  struct Stick {
    std::int8_t roll, pitch, yaw;
    bool is_inferred;
  };

  std::size_t index_of(int tick) const;
  void place_inputs(const Match& match, const CarTrack& car, const RecordSeries& series);
  /// Roll, pitch and yaw.
  Float4 stick_at(std::size_t index) const;
  void infer_sticks(const Match& match, const Path& path);
  void fly(const BodyLanes& from, const BodyLanes& to, int first, int end, const Press* move);
  void hold_stick(int first, int end, Float4 stick);
  void show_jump(Controls& controls, int first, int end);

  int first_tick_;
  std::span<const Press> presses_;
  std::array<std::vector<std::uint8_t>, Control::count> sent_;  // by type, then by tick
  Rows<Stick> sticks_;                                          // by tick

  std::optional<int> last_end_;
  std::size_t next_press_ = 0;
  bool shows_jump_ = false;
};

}  // namespace runback::rocket_league
