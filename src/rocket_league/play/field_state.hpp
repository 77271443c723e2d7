// The danger model's view of a match.
#pragma once

#include <optional>

#include "rocket_league/danger/danger.hpp"
#include "rocket_league/motion/states.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {

bool knows_danger(const Match& match);

/// Empty outside live play, and without a ball. The states must cover the frame.
std::optional<FieldState> field_state_on(const Match& match, const States& states, int frame);

/// Likewise, and empty in a match that the model does not know.
std::optional<Danger> danger_on(const Match& match, const States& states, int frame);
/// The chance that the team scores, once the ball has left this touch.
std::optional<float> chance_after(const Match& match, const Touch& touch);

}  // namespace runback::rocket_league
