#pragma once

#include "cli/output/console.hpp"
#include "store/home.hpp"

namespace runback::cli {

/// For a command that is about to put drills there. It warns if the plugin would not see them.
Home opened_home(Console& console);

}  // namespace runback::cli
