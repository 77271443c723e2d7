#pragma once

#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league::wire {

/// Decodes every value of a replay and encodes it again. The result is the file it came from.
Buffer reencode(const Container& container);

}  // namespace runback::rocket_league::wire
