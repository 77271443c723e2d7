// The outside of a training pack's file: a size, a checksum and the cipher text.
#pragma once

#include "core/bytes.hpp"

namespace runback::training {

/// With the zeros that fill its last block. Throws an Error if the file is damaged.
Buffer plain_text_of(Bytes file);
Buffer file_of(Buffer plain_text);

}  // namespace runback::training
