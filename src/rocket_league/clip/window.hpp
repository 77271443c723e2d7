#pragma once

#include "rocket_league/match/match.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// A player needs this long to make the moment their own.
constexpr float run_up_seconds = 2;

/// The frames of a scenario. They always include `focus`.
FrameRange choose_window(const Match& match, int focus, const ScenarioOptions& options);

}  // namespace runback::rocket_league
