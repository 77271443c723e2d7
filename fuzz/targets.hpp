// Each target may throw an Error, and must do nothing worse.
#pragma once

#include <cstdlib>
#include <vector>

#include "core/byte_reader.hpp"

namespace runback::fuzz {

void container(Bytes input);
/// The input is a network stream for the container of small_replay(), with no checksum to satisfy.
void stream(Bytes input);
void scenario(Bytes input);
/// The input is what follows the heading, which is made to fit it.
void pack(Bytes input);
/// The input is the plain text, or now and then the file itself.
void training_pack(Bytes input);
void archive(Bytes input);
/// Pieces: a member's name, its content, and so on. They are packed into a sound archive.
void recording(Bytes input);
/// Pieces: a file's name, its size, its first bytes, and so on.
void terrain(Bytes input);

inline void require(bool condition) {
  if (!condition) std::abort();
}

/// Each has a 16-bit length in front.
inline std::vector<Bytes> pieces_of(Bytes input) {
  std::vector<Bytes> pieces;
  for (ByteReader in(input); in.remaining() >= 2;) {
    const std::size_t size = in.read<std::uint16_t>();
    pieces.push_back(in.take(std::min(size, in.remaining())));
  }
  return pieces;
}

}  // namespace runback::fuzz
