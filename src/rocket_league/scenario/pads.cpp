#include "rocket_league/scenario/pads.hpp"

#include <algorithm>

#include "rocket_league/game/rules.hpp"

namespace runback {

std::vector<PadAbsence> pad_absences(const Scenario& scenario) {
  const auto& pads = scenario.pads;
  const double start = scenario.frames.front().time;
  std::vector<PadAbsence> absences;
  for (std::size_t pad = 0; pad < pads.size(); ++pad) {
    if (pads[pad].available_in > start)
      absences.push_back({pad, start, pads[pad].available_in - start});
  }
  for (const Scenario::TimedEvent& event : scenario.events) {
    if (event.type != EventType::pickup || !event.pad || !is_within_frames(event, scenario))
      continue;
    const auto pad = std::ranges::find(pads, *event.pad, &Scenario::Pad::id);
    absences.push_back(
        {static_cast<std::size_t>(pad - pads.begin()), event.time, pad_seconds(pad->big)});
  }
  return absences;
}

}  // namespace runback
