// A review for the terminal.
#pragma once

#include <string>

#include "rocket_league/review/review.hpp"

namespace runback::cli {

/// The review has at least one match.
std::string review_text(const rocket_league::Review& review);

}  // namespace runback::cli
