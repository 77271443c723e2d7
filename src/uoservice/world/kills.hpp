#pragma once

#include <string>
#include <vector>

#include "runback/uoservice/world.hpp"
#include "uoservice/world/roster.hpp"

namespace runback::uoservice {

struct Kill : Position {
  int step = 0;
  Serial mobile = 0;
  std::string name;
  Serial corpse = 0;     ///< 0 if none is known
  bool inferred = true;  ///< from the corpse, and not from the mobile's own flag
};

/// The most between a death and its corpse.
constexpr int steps_around_death = 10;

/// How well the corpse's place and name fit this mobile. 0 is not at all.
int fit_of_corpse(const Mobile& mobile, const Item& corpse);

/// By step, and one for a mobile at most. The recorder often leaves a killed monster alive. So a
/// new corpse is taken for that of the mobile beside it of which there is never any news again.
std::vector<Kill> find_kills(const Roster<Mobile>& mobiles, const Roster<Item>& items,
                             Serial player);

}  // namespace runback::uoservice
