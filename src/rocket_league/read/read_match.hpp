#pragma once

#include "core/bytes.hpp"
#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

/// Decodes the whole file, since player ids, the recorder and the pads come from all of it.
/// Verifies both checksums, and warns if one is wrong. The result does not refer to `file`.
Match read_match(Bytes file);

}  // namespace runback::rocket_league
