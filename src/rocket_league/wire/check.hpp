#pragma once

#include <cstddef>
#include <cstdint>

#include "core/bytes.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "rocket_league/wire/version.hpp"
#include "runback/error.hpp"

namespace runback::rocket_league::wire {

struct CheckReport {
  Version version;
  std::size_t frames = 0;
  std::size_t spawns = 0;
  std::size_t values = 0;
  /// The sum of the numbers in all common values. It makes the decoder really produce them, and
  /// lets two decoders be compared.
  std::uint64_t value_sum = 0;
  Warnings damage;  ///< the checksums that are wrong
  Repairs repairs;
};

/// Verifies both checksums and decodes every value. Throws if no frame can be read.
CheckReport check(Bytes file);

}  // namespace runback::rocket_league::wire
