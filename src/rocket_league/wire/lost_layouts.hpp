// The class layouts are a file's last table, and so the first thing that a cut file loses.
#pragma once

#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league::wire {

/// Adds those of the known classes that lack one. The table of objects has all that this takes: a
/// class numbers its attributes in their order there, on from its parent's.
void restore_lost_layouts(Container& container);

}  // namespace runback::rocket_league::wire
