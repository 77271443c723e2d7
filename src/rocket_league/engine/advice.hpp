// What the player is told about an attempt that is over.
#pragma once

#include <string>

#include "rocket_league/engine/engine.hpp"

namespace runback::practice {

/// A, B or C for a success, D for a failure with a touch that counted, and F for one without.
std::string_view grade_of(const Verdict& verdict);

/// One sentence.
std::string advice_for(const Engine& engine, const Verdict& verdict);

}  // namespace runback::practice
