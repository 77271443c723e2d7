// Whom to practise as.
#pragma once

#include <optional>
#include <string_view>

#include "rocket_league/play/play.hpp"
#include "runback/scenario.hpp"

namespace runback::rocket_league {

/// The player that a user means by a name in the stream or the header, an account, an id, or
/// "id:N" where a name and an id could be confused.
PlayerId find_player(const Match& match, std::string_view text);
/// Likewise, by a name or an id.
PlayerId find_player(const Scenario& scenario, std::string_view text);
/// Empty where find_player() would say that there is no such player.
std::optional<PlayerId> player_called(const Match& match, std::string_view text);

/// The player's last car up to the focus, or else their first after it. Null if there is none.
const CarTrack* car_in_window(const Match& match, PlayerId player, FrameRange window, int focus);

/// A player can change sides during a match.
int team_at(const Match& match, PlayerId player, int frame);

/// The recorder if they have a car in the window. Otherwise, with a warning, the scorer, the last
/// to touch the ball or the nearest to it.
std::optional<PlayerId> default_player(const Match& match, const Play& play, FrameRange window,
                                       int focus, Warnings& warnings);

/// The largest float if the player has no car, or there is no ball.
float squared_distance_to_ball(const Match& match, const States& states, PlayerId player,
                               int frame);

}  // namespace runback::rocket_league
