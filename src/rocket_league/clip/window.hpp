// Which frames a scenario holds. docs/scenario.md has the rules.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// By the options alone. It holds the moment, and lies in one scene.
FrameRange choose_window(const Match& match, const Moment& moment, const ScenarioOptions& options);

/// The clips that can be cut for a player: from any of these frames to any later one of those.
struct ClipRange {
  PlayerId player = 0;
  FrameRange starts;
  FrameRange ends;
};

/// For a page to offer. Frames count from the scenario's first.
std::vector<ClipRange> clip_ranges(const Scenario& scenario, std::span<const int> scene_starts);
inline constexpr std::string_view clip_rule =
    "The end has to come after the start, and before the next kickoff or missing frames. The "
    "player whom you follow must have a car in the clip.";

/// Whether the options leave the window free to follow the start of practice.
bool can_grow(const ScenarioOptions& options);
/// The window, and as much before it as a start could need.
FrameRange frames_to_start_in(const Match& match, int focus, FrameRange window);
/// Where a window that can grow begins, once the start is known.
int first_frame_for(const Match& match, const Moment& moment, const ScenarioOptions& options,
                    FrameRange window, int start);

}  // namespace runback::rocket_league
