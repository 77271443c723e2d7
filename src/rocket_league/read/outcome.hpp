// Who won a match. The score does not say: a team can forfeit while it is level or ahead.
#pragma once

#include <array>
#include <optional>

#include "rocket_league/wire/properties.hpp"

namespace runback::rocket_league {

struct Outcome {
  std::optional<int> winner{};
  bool forfeit = false;
};

/// Since late 2024 the header knows. Before that, `in_stream` is the last word, and then the score.
Outcome outcome_of(const wire::Properties& header, std::array<int, 2> score,
                   Outcome in_stream = {});

}  // namespace runback::rocket_league
