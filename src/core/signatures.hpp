// How each game's files begin. A file's kind can be told by these without linking its reader.
#pragma once

#include <cstddef>

#include "core/bytes.hpp"
#include "runback/error.hpp"

namespace runback::signatures {

constexpr Bytes mpq_archive = "MPQ\x1A";
constexpr Bytes mpq_user_data = "MPQ\x1B";

/// Its end shows a transfer that changed line ends.
constexpr Bytes pack = "runback.pack\r\n\x1A\n";

inline bool looks_like_pack(Bytes start) {
  return start.starts_with(pack.substr(0, pack.find('\r')));
}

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

/// The game's training pack begins with the size of its cipher text, which is whole blocks.
inline bool looks_like_training_pack(Bytes file) {
  return file.size() > 8 && file.size() % 16 == 8 &&
         load<std::uint32_t>(file.data()) == file.size() - 8;
}

/// Replays are often passed around in archives.
inline void refuse_packed(Bytes start) {
  if (start.starts_with("PK\x03\x04"))
    throw Error("it is a zip archive; unpack it, or name it directly, with .zip as its ending");
  for (const Bytes other : {"Rar!\x1A", "7z\xBC\xAF", "\x1F\x8B\x08"}) {
    if (start.starts_with(other)) throw Error("it is a compressed archive; unpack it first");
  }
}

}  // namespace runback::signatures
