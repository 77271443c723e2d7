// Stores flags and small numbers in about as many bits as they are surprising.
//
// One object either writes or reads, through the same calls: each takes a reference, which it
// reads from or fills. So a format is described once, and its two directions cannot drift apart.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "core/byte_reader.hpp"
#include "core/format.hpp"

namespace runback::scenario_format {

/// How likely a decision is to be yes, learnt from the earlier ones.
struct Odds {
  std::uint16_t of_yes = 0x8000;  ///< in 65,536
  std::uint16_t seen = 0;
};

/// A series of flags, each judged by the three before it.
struct FlagColumn {
  std::array<Odds, 8> odds{};
  std::size_t history = 0;
};

/// A series of differences from what was predicted.
struct NumberColumn {
  FlagColumn differs, is_negative;
  Odds is_long;
  std::array<Odds, 8> is_longer{};
  std::array<Odds, 8> is_shorter{};
  int usual_length = 64;  ///< in sixteenths of a bit
};

/// Decisions go through a binary arithmetic coder. Bits that cannot be foreseen are kept apart.
class NumberCoder {
 public:
  /// Writes.
  NumberCoder() = default;
  /// Reads what finish() returned.
  explicit NumberCoder(Bytes bytes) : is_reading_(true) {
    ByteReader in(bytes);
    unread_decisions_ = in.take(in.read<std::uint32_t>());
    unread_bits_ = in.take(in.remaining());
    for (int i = 0; i < 4; ++i) point_ = (point_ << 8) | next_byte(unread_decisions_);
  }

  bool is_reading() const { return is_reading_; }
  bool has_read_all() const { return unread_decisions_.empty() && unread_bits_.empty(); }

  Buffer finish() {
    for (int shift = 24; shift >= 0; shift -= 8) decisions_ += static_cast<char>(low_ >> shift);
    if (held_count_ > 0) bits_ += static_cast<char>(held_);
    Buffer bytes;
    append(bytes, static_cast<std::uint32_t>(decisions_.size()));
    return bytes + decisions_ + bits_;
  }

  void flag(FlagColumn& column, bool& value) {
    value = decide(column.odds[column.history], value);
    column.history = (2 * column.history + (value ? 1 : 0)) % column.odds.size();
  }

  /// `surprise` is how much longer than usual the row's earlier numbers were, in sixteenths of a
  /// bit. A bump shows in all of a body's numbers at once.
  void difference(NumberColumn& column, std::int64_t& value, int& surprise) {
    bool differs = value != 0;
    flag(column.differs, differs);
    int length = 0;
    if (differs) {
      const auto size = static_cast<std::uint64_t>(std::abs(value));
      length = code_length(column, static_cast<int>(std::bit_width(size)),
                           std::clamp((column.usual_length + surprise + 8) / 16, 1, longest));
      bool is_negative = value < 0;
      flag(column.is_negative, is_negative);
      const std::uint64_t leading = std::uint64_t{1} << (length - 1);  // goes without saying
      value = static_cast<std::int64_t>(leading | bits(size & (leading - 1), length - 1));
      if (is_negative) value = -value;
      const int excess = 16 * length - column.usual_length;
      surprise += (excess - surprise) / 2;
      column.usual_length += excess / 3;
    } else {
      value = 0;
    }
  }

  /// Up to 56 bits as they are.
  std::uint64_t bits(std::uint64_t value, int count) {
    if (is_reading_) {
      for (; held_count_ < count; held_count_ += 8)
        held_ |= std::uint64_t{next_byte(unread_bits_)} << held_count_;
      value = held_ & ((std::uint64_t{1} << count) - 1);
      held_ >>= count;
      held_count_ -= count;
    } else {
      held_ |= value << held_count_;
      for (held_count_ += count; held_count_ >= 8; held_count_ -= 8, held_ >>= 8)
        bits_ += static_cast<char>(held_);
    }
    return value;
  }

 private:
  static constexpr int longest = 52;  // bits of a difference

  static std::uint8_t next_byte(Bytes& unread) {
    if (unread.empty()) fail("its frames end too soon");
    const auto byte = static_cast<std::uint8_t>(unread.front());
    unread.remove_prefix(1);
    return byte;
  }

  /// Walks from the expected length to the true one.
  int code_length(NumberColumn& column, int length, int expected) {
    const auto at = [](auto& odds, int steps) -> Odds& {
      return odds[std::min(static_cast<std::size_t>(steps), odds.size() - 1)];
    };
    int found = expected;
    if (decide(column.is_long, length > expected)) {
      ++found;
      while (found < longest && decide(at(column.is_longer, found - expected - 1), length > found))
        ++found;
    } else {
      while (found > 1 && decide(at(column.is_shorter, expected - found), length < found)) --found;
    }
    return found;
  }

  RUNBACK_INLINE bool decide(Odds& odds, bool yes) {
    const auto middle =
        low_ + static_cast<std::uint32_t>((std::uint64_t{high_ - low_} * odds.of_yes) >> 16);
    if (is_reading_) yes = point_ <= middle;
    high_ = yes ? middle : high_;
    low_ = yes ? low_ : middle + 1;
    while ((low_ ^ high_) >> 24 == 0) shift_byte();

    // It learns fast at first, and then settles.
    const int shift = static_cast<int>(std::bit_width(odds.seen + 1U));
    const int target = yes ? 0xFFFF : 0;
    odds.of_yes = static_cast<std::uint16_t>(odds.of_yes + ((target - odds.of_yes) >> shift));
    if (odds.seen < 31) ++odds.seen;
    return yes;
  }

  void shift_byte() {
    if (is_reading_) {
      point_ = (point_ << 8) | next_byte(unread_decisions_);
    } else {
      decisions_ += static_cast<char>(low_ >> 24);
    }
    low_ <<= 8;
    high_ = (high_ << 8) | 0xFF;
  }

  bool is_reading_ = false;
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xFFFF'FFFF;
  std::uint32_t point_ = 0;
  std::uint64_t held_ = 0;
  int held_count_ = 0;
  Buffer decisions_;
  Buffer bits_;
  Bytes unread_decisions_;
  Bytes unread_bits_;
};

}  // namespace runback::scenario_format
