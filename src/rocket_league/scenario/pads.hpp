#pragma once

#include <cstddef>
#include <vector>

#include "runback/scenario.hpp"

namespace runback {

struct PadAbsence {
  std::size_t pad = 0;  ///< its place in the scenario's list
  double from = 0;
  double seconds = 0;
};

/// For a valid scenario: the pads that are away on its first frame, and then each pickup.
std::vector<PadAbsence> pad_absences(const Scenario& scenario);

/// Whoever trims a scenario's frames may leave its events.
inline bool is_within_frames(const Scenario::TimedEvent& event, const Scenario& scenario) {
  return event.time >= scenario.frames.front().time && event.time <= scenario.frames.back().time;
}

}  // namespace runback
