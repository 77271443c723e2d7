#pragma once

#include <optional>

#include "runback/scenario.hpp"

namespace runback {

/// Only the frames from `first` to `last`, by the replay's numbers. Practice starts at the first.
Scenario trimmed(const Scenario& scenario, int first, int last, std::optional<PlayerId> player);

}  // namespace runback
