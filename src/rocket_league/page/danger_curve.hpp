// Each team's danger through a match, as the viewer draws it on its timeline.
#pragma once

#include <array>
#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

class DangerCurve {
 public:
  DangerCurve() = default;
  explicit DangerCurve(const Match& match);

  /// Null if the danger is not known.
  void write(JsonWriter& json) const;

 private:
  static constexpr int frames_per_point = 6;
  std::array<std::vector<int>, 2> percents_;  ///< by team; 0 outside live play
};

}  // namespace runback::rocket_league
