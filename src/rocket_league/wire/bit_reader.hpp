#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/bytes.hpp"
#include "core/intrinsics.hpp"

namespace runback::rocket_league::wire {

/// The exclusive upper bound of a number that the stream stores in as few bits as it allows: the
/// low bits always, and the top bit only if setting it would keep the number below the bound.
struct Bound {
  constexpr explicit Bound(std::uint32_t bound)
      : low_bits(static_cast<std::uint32_t>(std::bit_width(bound)) - 1),
        top_bit(1U << low_bits),
        needs_top_below(bound - top_bit) {}

  std::uint32_t low_bits;
  std::uint32_t top_bit;
  std::uint32_t needs_top_below;
};

/// Up to 57 bits of the stream in a register, from which several fields are taken with one load.
class BitWindow {
 public:
  static constexpr unsigned capacity = 57;

  explicit BitWindow(std::uint64_t bits) : bits_(bits) {}

  unsigned used() const { return used_; }

  RUNBACK_INLINE std::uint64_t peek(unsigned count) const {
    return bits_ & ((std::uint64_t{1} << count) - 1);
  }

  /// The 32 bits from this one on, as far as the window has them.
  RUNBACK_INLINE std::int32_t word_at(unsigned bit) const {
    return static_cast<std::int32_t>(bits_ >> bit);
  }

  RUNBACK_INLINE std::uint64_t take(unsigned count) {
    const std::uint64_t value = peek(count);
    drop(count);
    return value;
  }

  RUNBACK_INLINE bool flag() { return take(1) != 0; }

  /// Branches on whether the top bit is there, so that the processor can run ahead on its guess.
  RUNBACK_INLINE std::uint32_t below(Bound bound) {
    if (peek(bound.low_bits) >= bound.needs_top_below)
      return static_cast<std::uint32_t>(take(bound.low_bits));
    return static_cast<std::uint32_t>(take(bound.low_bits + 1));
  }

  RUNBACK_INLINE void drop(unsigned count) {
    bits_ >>= count;
    used_ += count;
  }

 private:
  std::uint64_t bits_;
  unsigned used_ = 0;
};

enum class Bounds : bool {
  checked,  ///< past the end come zeros, which end every loop of the format
  padded,   ///< the caller asks overran() often enough for the bytes that lie behind the end
};

/// Reads bits, lowest first. Small enough to live in registers.
template <Bounds Checking>
class BasicBitReader {
 public:
  explicit BasicBitReader(Bytes bytes, std::size_t position = 0)
      : bytes_(bytes), position_(position) {}

  std::size_t position() const { return position_; }
  void seek(std::size_t position) {
    position_ = early_position_ = position;
    lateness_ = 0;
  }
  bool overran() const { return position_ > 8 * bytes_.size(); }

  RUNBACK_INLINE BitWindow window() const {
    const std::size_t offset = position_ / 8;
    if (Checking == Bounds::checked && offset + 8 > bytes_.size()) [[unlikely]] {
      return BitWindow(load_tail(bytes_, offset) >> position_ % 8);
    }
    return BitWindow(load<std::uint64_t>(bytes_.data() + offset) >> position_ % 8);
  }

  /// Moves past what has been taken from the last window().
  RUNBACK_INLINE void consume(const BitWindow& window) { skip(window.used(), 0); }

  /// Moves past a field whose width is slow to work out, and seldom less than `usual_least`.
  RUNBACK_INLINE void skip(std::size_t count, std::size_t usual_least) {
    early_position_ = position_ + usual_least;
    lateness_ = count - usual_least;
    position_ += count;
  }

  /// The same as window().peek(), but its load need not wait for the width of the last skip().
  RUNBACK_INLINE std::uint64_t peek_early(unsigned count) const {
    if (lateness_ > BitWindow::capacity - count) [[unlikely]]
      return window().peek(count);
    BitWindow early = BasicBitReader(bytes_, early_position_).window();
    early.drop(static_cast<unsigned>(lateness_));
    return early.peek(count);
  }

  /// At most BitWindow::capacity bits.
  RUNBACK_INLINE std::uint64_t take(unsigned count) {
    const std::uint64_t value = window().take(count);
    position_ += count;
    early_position_ += count;
    return value;
  }

  RUNBACK_INLINE bool flag() { return take(1) != 0; }

  RUNBACK_INLINE std::uint32_t below(Bound bound) {
    BitWindow bits = window();
    const std::uint32_t value = bits.below(bound);
    consume(bits);
    return value;
  }

 private:
  RUNBACK_NOINLINE static std::uint64_t load_tail(Bytes bytes, std::size_t offset) noexcept {
    std::uint64_t word = 0;
    if (offset < bytes.size()) std::memcpy(&word, &bytes[offset], bytes.size() - offset);
    return word;
  }

  Bytes bytes_;
  std::size_t position_;
  // Their sum is the position.
  std::size_t early_position_ = position_;
  std::size_t lateness_ = 0;
};

using BitReader = BasicBitReader<Bounds::checked>;
using PaddedBitReader = BasicBitReader<Bounds::padded>;

}  // namespace runback::rocket_league::wire
