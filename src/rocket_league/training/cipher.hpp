// AES-256 in ECB mode with the game's key, from the system's library.
#pragma once

#include <cstddef>

#include "core/bytes.hpp"

namespace runback::training {

constexpr std::size_t cipher_block = 16;

enum class Direction : bool { encrypt, decrypt };

/// `blocks` must be a whole number of blocks.
Buffer apply_cipher(Bytes blocks, Direction direction);

}  // namespace runback::training
