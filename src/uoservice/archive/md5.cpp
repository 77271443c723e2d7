// RFC 1321.

#include "uoservice/archive/md5.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

namespace runback::uoservice::mpq {
namespace {

using Words = std::array<std::uint32_t, 4>;
using Sines = std::array<std::uint32_t, 64>;
constexpr std::size_t block_size = 64;

Sines make_sines() {
  Sines sines{};
  for (double angle = 0; std::uint32_t& sine : sines) {
    sine = static_cast<std::uint32_t>(std::ldexp(std::abs(std::sin(++angle)), 32));
  }
  return sines;
}

template <std::size_t index>
RUNBACK_INLINE void step(Words& words, const char* block, const Sines& sines) {
  constexpr std::size_t round = index / 16;
  constexpr std::array turns{7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};
  constexpr std::array order{index, 5 * index + 1, 3 * index + 5, 7 * index};
  const auto [a, b, c, d] = words;
  const Words mixes{d ^ (b & (c ^ d)), c ^ (d & (b ^ c)), b ^ c ^ d, c ^ (b | ~d)};
  const std::uint32_t sum =
      a + sines[index] + load<std::uint32_t>(block + 4 * (order[round] % 16)) + mixes[round];
  words = {d, b + std::rotl(sum, turns[4 * round + index % 4]), b, c};
}

template <std::size_t... indexes>
void absorb(Words& state, Bytes bytes, std::index_sequence<indexes...> /*steps*/) {
  static const Sines sines = make_sines();
  for (; bytes.size() >= block_size; bytes.remove_prefix(block_size)) {
    Words words = state;
    (step<indexes>(words, &bytes.front(), sines), ...);
    for (std::size_t i = 0; i < state.size(); ++i) state[i] += words[i];
  }
}

}  // namespace

Buffer md5(Bytes bytes) {
  Buffer tail(bytes.substr(bytes.size() - bytes.size() % block_size));
  tail += '\x80';
  tail.append((2 * block_size - 8 - tail.size()) % block_size, '\0');
  append(tail, std::uint64_t{8} * bytes.size());

  Words state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
  for (const Bytes part : {bytes, Bytes(tail)}) absorb(state, part, std::make_index_sequence<64>());
  Buffer digest;
  for (const std::uint32_t word : state) append(digest, word);
  return digest;
}

}  // namespace runback::uoservice::mpq
