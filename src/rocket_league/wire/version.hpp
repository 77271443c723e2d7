#pragma once

#include <compare>
#include <cstdint>

namespace runback::rocket_league::wire {

/// The game's own names for the three numbers; other tools say major, minor and net.
struct Version {
  std::int32_t engine = 0;
  std::int32_t licensee = 0;
  std::int32_t net = 0;

  auto operator<=>(const Version&) const = default;

  bool header_has_net() const { return engine >= 866 && licensee >= 18; }
  bool has_old_property_forms() const { return engine == 0 && licensee == 0; }
  bool has_fine_units() const { return net >= 5; }
  bool has_quaternions() const { return net >= 7; }
};

constexpr Version season_24{868, 34, 12};

}  // namespace runback::rocket_league::wire
