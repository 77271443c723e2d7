// How each game's files begin. A file's kind can be told by these without linking its reader.
#pragma once

#include <cstddef>

#include "core/bytes.hpp"

namespace runback::signatures {

constexpr Bytes mpq_archive = "MPQ\x1A";
constexpr Bytes mpq_user_data = "MPQ\x1B";

inline bool looks_like_mpq(Bytes start) {
  return start.starts_with(mpq_archive) || start.starts_with(mpq_user_data);
}

inline bool looks_like_replay(Bytes start) {
  // The class name follows two or three version numbers.
  const auto has_class_at = [&](std::size_t offset) {
    return start.size() > offset && start.substr(offset).starts_with("TAGame.Replay");
  };
  return has_class_at(20) || has_class_at(24);
}

}  // namespace runback::signatures
