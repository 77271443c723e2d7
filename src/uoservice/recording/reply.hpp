// What the running service answers to ReadObs: one step's records of generation F2, in one message.
#pragma once

#include <array>

#include "core/bytes.hpp"
#include "uoservice/recording/generation.hpp"

namespace runback::uoservice {

struct Reply {
  std::array<Buffer, stream_count> records;  ///< empty where there is no news

  Buffer& operator[](Stream stream) { return records[static_cast<std::size_t>(stream)]; }
  const Buffer& operator[](Stream stream) const {
    return records[static_cast<std::size_t>(stream)];
  }
};

/// Throws Malformed. The records themselves are not parsed yet.
Reply decode_reply(Bytes message);
Buffer encode_reply(const Reply& reply);

}  // namespace runback::uoservice
