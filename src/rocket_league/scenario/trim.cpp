#include "rocket_league/scenario/trim.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "rocket_league/scenario/pads.hpp"

namespace runback {

Scenario trimmed(const Scenario& scenario, int first, int last, std::optional<PlayerId> player) {
  Scenario part = scenario;
  std::erase_if(part.frames,
                [&](auto& frame) { return frame.frame < first || frame.frame > last; });
  if (part.frames.empty() || part.frames.front().frame != first ||
      part.frames.back().frame != last) {
    fail("the scenario has frames {} to {}, and not {} to {}", scenario.frames.front().frame,
         scenario.frames.back().frame, first, last);
  }
  const auto has_car = [&](const Scenario::Frame& frame) {
    return std::ranges::find(frame.cars, player.value_or(0), &Scenario::Car::player) !=
           frame.cars.end();
  };
  if (player && std::ranges::none_of(part.frames, has_car))
    fail("player {} has no car in frames {} to {}", *player, first, last);

  const double start = part.frames.front().time;
  const double end = part.frames.back().time;
  const auto since_start = [&](double time) { return std::round((time - start) * 1e6) / 1e6; };
  for (Scenario::Pad& pad : part.pads) pad.available_in = 0;
  for (const auto [pad, from, seconds] : pad_absences(scenario)) {
    if (from <= start && from + seconds > start)
      part.pads[pad].available_in = since_start(from + seconds);
  }
  std::erase_if(part.events, [&](auto& event) { return event.time < start || event.time > end; });
  for (Scenario::TimedEvent& event : part.events) event.time = since_start(event.time);
  for (Scenario::Frame& frame : part.frames) frame.time = since_start(frame.time);

  Scenario::Focus& focus = part.focus;
  const bool keeps_focus = focus.frame >= first && focus.frame <= last;
  // The drill's kind is about that player at that moment.
  if (!keeps_focus || (player && player != focus.player)) part.drill.reset();
  focus = keeps_focus
              ? Scenario::Focus{focus.frame, since_start(focus.time), focus.player, focus.goal}
              : Scenario::Focus{last, since_start(end), focus.player};
  if (player) focus.player = player;
  part.takeover.time = 0;
  part.trimmed = true;
  return part;
}

}  // namespace runback
