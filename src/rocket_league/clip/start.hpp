// Where practice of a moment starts. docs/scenario.md has the rules.
#pragma once

#include <optional>
#include <string>

#include "rocket_league/play/play.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The most that a start lies before its moment.
constexpr float longest_lead_seconds = 18;

/// The player's own moment that a mark or a goal stands for, with its kind. Without a kind if there
/// is none.
Moment meaning_for(const Match& match, const Play& play, const Moment& moment, PlayerId player);

struct Start {
  int frame = 0;
  std::optional<std::string> fault{};  ///< why it is not a good one
};

/// `allowed` lies in the play, and in the moment's scene.
Start choose_start(const Match& match, const Play& play, const Moment& meaning, PlayerId player,
                   FrameRange allowed);

}  // namespace runback::rocket_league
