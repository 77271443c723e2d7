// Which frames a scenario holds. docs/scenario.md has the rules.
#pragma once

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// By the options alone. It holds the moment, and lies in one scene.
FrameRange choose_window(const Match& match, const Moment& moment, const ScenarioOptions& options);

/// Whether the options leave the window free to follow the start of practice.
bool can_grow(const ScenarioOptions& options);
/// The window, and as much before it as a start could need.
FrameRange frames_to_start_in(const Match& match, int focus, FrameRange window);
/// Where a window that can grow begins, once the start is known.
int first_frame_for(const Match& match, const Moment& moment, const ScenarioOptions& options,
                    FrameRange window, int start);

}  // namespace runback::rocket_league
