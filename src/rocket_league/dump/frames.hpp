#pragma once

#include "core/bytes.hpp"
#include "rocket_league/dump/output.hpp"
#include "rocket_league/wire/repairs.hpp"

namespace runback::rocket_league::dump {

/// Adds the frames, each followed by a comma, and empties `out` into the sink between segments.
wire::Repairs write_frames(const wire::Container& container, Output& out, const ByteSink& sink);

}  // namespace runback::rocket_league::dump
