#pragma once

#include <map>

#include "uoservice/recording/reply.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

/// A recording of any generation as today's service would have sent it, by the steps with news.
std::map<int, Reply> replies_of(const History& history);

}  // namespace runback::uoservice
