#pragma once

#include <cstddef>
#include <cstdint>

#include "core/bytes.hpp"
#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "rocket_league/wire/version.hpp"
#include "runback/error.hpp"

namespace runback::rocket_league::wire {

struct CheckReport {
  Version version;
  std::size_t frames = 0;
  std::size_t spawns = 0;
  std::size_t values = 0;
  /// The sum of the numbers in all common values. It makes the decoder really produce them.
  std::uint64_t value_sum = 0;
  bool is_damaged = false;  ///< a checksum is wrong, or the end is lost
  Warnings warnings;        ///< about the file, apart from those of the repairs
  Repairs repairs;
};

/// Decodes every value. Throws if no frame can be read.
CheckReport check(const Container& container);
/// Verifies both checksums too.
inline CheckReport check(Bytes file) {
  return check(read_container(file));
}

}  // namespace runback::rocket_league::wire
