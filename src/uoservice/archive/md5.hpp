#pragma once

#include <cstddef>

#include "core/bytes.hpp"

namespace runback::uoservice::mpq {

constexpr std::size_t md5_size = 16;

/// The digest's 16 bytes.
Buffer md5(Bytes bytes);

}  // namespace runback::uoservice::mpq
