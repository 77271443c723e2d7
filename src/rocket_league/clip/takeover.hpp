// Whom to practise as, and from when.
#pragma once

#include <optional>
#include <string_view>

#include "rocket_league/match/states.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

using TimedEvents = std::vector<Scenario::TimedEvent>;

/// The player that a user means by a name in the stream or the header, an account, an id, or
/// "id:N" where a name and an id could be confused.
PlayerId find_player(const Match& match, std::string_view text);

/// The player's last car up to the focus, or else their first after it. Null if there is none.
const CarTrack* car_in_window(const Match& match, PlayerId player, FrameRange window, int focus);

/// The recorder if they have a car in the window. Otherwise, with a warning, the scorer, the last
/// to touch the ball or the nearest to it.
std::optional<PlayerId> default_player(const Match& match, const States& states,
                                       const TimedEvents& events, int focus, Warnings& warnings);

/// The player's last frame on the floor at least 2 s before their part in the moment.
int default_takeover(const Match& match, const States& states, const TimedEvents& events, int focus,
                     PlayerId player);

}  // namespace runback::rocket_league
