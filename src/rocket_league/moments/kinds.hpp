// Finding one player's moments of each kind. docs/play.md defines them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "rocket_league/moments/appraiser.hpp"
#include "runback/replay.hpp"

namespace runback::rocket_league {

std::vector<MomentKind> all_moment_kinds();
/// The Error lists the names.
MomentKind parse_moment_kind(std::string_view name);
/// From names with commas between them, or "all".
std::vector<MomentKind> parse_moment_kinds(std::string_view text);

/// By frame. It computes only what these kinds need.
std::vector<Found> moments_of(const Match& match, PlayerId player,
                              std::span<const MomentKind> kinds);
/// Of all kinds. The appraiser sees the whole match.
std::vector<Found> moments_of(const Appraiser& appraiser, PlayerId player);

/// The one on this frame. Throws an Error if there is none.
Moment moment_of_kind(const Match& match, PlayerId player, MomentKind kind, int frame);

}  // namespace runback::rocket_league
