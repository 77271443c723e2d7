#pragma once

#include "core/bytes.hpp"

namespace runback::uoservice {

struct DemoWalk {
  Buffer recording;
  int looting_step = 0;
};

/// A made-up UoService recording on the demo's map: a fight, a corpse, a vendor and a bank.
DemoWalk demo_walk();

}  // namespace runback::uoservice
