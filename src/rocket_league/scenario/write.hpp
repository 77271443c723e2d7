#pragma once

#include "core/bytes.hpp"
#include "runback/scenario.hpp"

namespace runback {

/// The same text as the public to_json, in pieces of about 64 KB.
void to_json(const Scenario& scenario, JsonLayout layout, const ByteSink& sink);

}  // namespace runback
