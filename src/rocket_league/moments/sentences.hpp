// A moment in one plain sentence, for the player whose it is.
#pragma once

#include <string>

#include "rocket_league/play/play.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

/// The moment has a kind.
std::string sentence_about(const Match& match, const Moment& moment, PlayerId player);
std::string sentence_about(const Match& match, const Kickoff& kickoff, PlayerId player);

}  // namespace runback::rocket_league
