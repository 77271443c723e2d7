#include "rocket_league/wire/crc.hpp"

#include <array>
#include <cstddef>

#include "core/clmul.hpp"
#include "core/intrinsics.hpp"
#include "core/processor.hpp"

namespace runback::rocket_league::wire {
namespace {

constexpr std::uint32_t polynomial = 0x04C11DB7;
constexpr std::uint32_t initial_state = 0x10340DFE;

/// value * x^power, modulo the polynomial.
constexpr std::uint32_t shifted(std::uint32_t value, std::size_t power) {
  while (power-- > 0) value = value << 1 ^ (value >> 31) * polynomial;
  return value;
}

/// tables[k][b] is what byte b adds to the state when k more bytes follow it.
constexpr auto tables = [] {
  std::array<std::array<std::uint32_t, 256>, 8> result{};
  for (std::uint32_t byte = 0; byte < 256; ++byte) {
    std::uint32_t state = byte << 24;
    for (auto& table : result) table[byte] = state = shifted(state, 8);
  }
  return result;
}();

std::uint32_t advance(std::uint32_t state, Bytes bytes) {
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    const auto term = [&](std::size_t i, std::uint32_t carried) {
      return tables[7 - i][(static_cast<std::uint8_t>(bytes[i]) ^ carried) & 0xFF];
    };
    state = term(0, state >> 24) ^ term(1, state >> 16) ^ term(2, state >> 8) ^ term(3, state) ^
            term(4, 0) ^ term(5, 0) ^ term(6, 0) ^ term(7, 0);
  }
  for (const char byte : bytes) {
    state = state << 8 ^ tables[0][state >> 24 ^ static_cast<std::uint8_t>(byte)];
  }
  return state;
}

#ifdef RUNBACK_HAS_CLMUL

constexpr std::size_t block_bytes = 16;
constexpr std::size_t lane_count = 8;  // enough independent products to hide the latency of one
constexpr std::size_t stride = lane_count * block_bytes;

/// The factors that move a block `Distance` bytes towards the end without changing the remainder.
template <std::size_t Distance>
clmul::Polynomial move_by() {
  constexpr std::uint32_t high = shifted(1, 8 * Distance + 64);
  constexpr std::uint32_t low = shifted(1, 8 * Distance);
  return clmul::from_halves(high, low);
}

/// Folds whole strides into one block with the same remainder; the tables do the rest.
RUNBACK_TARGET_CLMUL std::uint32_t advance_by_folding(std::uint32_t state, Bytes bytes) {
  std::array<clmul::Polynomial, lane_count> lanes{};
  for (std::size_t i = 0; i < lane_count; ++i) {
    lanes[i] = clmul::load_big_endian(&bytes[i * block_bytes]);
  }
  lanes[0] = lanes[0] ^ clmul::from_halves(std::uint64_t{state} << 32, 0);

  for (bytes.remove_prefix(stride); bytes.size() >= stride; bytes.remove_prefix(stride)) {
    // A file is seldom in the cache, and the hardware does not look beyond a page.
    for (const std::size_t ahead : {4'096U, 4'160U}) prefetch(bytes.data(), ahead);
    for (std::size_t i = 0; i < lane_count; ++i) {
      lanes[i] = clmul::multiply_halves(lanes[i], move_by<stride>()) ^
                 clmul::load_big_endian(&bytes[i * block_bytes]);
    }
  }

  clmul::Polynomial sum{};
  for (const auto lane : lanes) sum = clmul::multiply_halves(sum, move_by<block_bytes>()) ^ lane;
  std::array<char, block_bytes> folded{};
  clmul::store_big_endian(folded.data(), sum);
  return advance(advance(0, {folded.data(), folded.size()}), bytes);
}

#endif

}  // namespace

std::uint32_t portable_crc(Bytes bytes) {
  return ~advance(initial_state, bytes);
}

std::uint32_t crc(Bytes bytes) {
#ifdef RUNBACK_HAS_CLMUL
  static const bool can_fold = processor::has_carryless_multiply();
  if (can_fold && bytes.size() >= stride) return ~advance_by_folding(initial_state, bytes);
#endif
  return portable_crc(bytes);
}

}  // namespace runback::rocket_league::wire
