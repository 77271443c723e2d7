#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "core/intrinsics.hpp"
#include "core/scratch_memory.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/stream_format.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

/// Runs a value's layout to read it. Strings and lists are put in the scratch.
template <class Bits>
class ValueReader {
 public:
  ValueReader(Bits& in, const StreamFormat& format, ScratchMemory& scratch)
      : in_(in), format_(format), scratch_(scratch) {}

  const StreamFormat& format() const { return format_; }

  RUNBACK_INLINE void operator()(auto&... fields) { (read(fields), ...); }

  template <class Number>
  RUNBACK_INLINE void bits(Number& field, unsigned count) {
    field = static_cast<Number>(in_.take(count));
  }

  void below(Word& field, Bound bound) { field = in_.below(bound); }

 private:
  RUNBACK_INLINE void read(Boolean& value) { value = in_.flag(); }
  RUNBACK_INLINE void read(Byte& value) { bits(value, 8); }
  RUNBACK_INLINE void read(Int& value) { bits(value, 32); }
  RUNBACK_INLINE void read(Word& value) { bits(value, 32); }
  RUNBACK_INLINE void read(Float& value) {
    value = std::bit_cast<Float>(static_cast<Word>(in_.take(32)));
  }

  void read(Int64& value) {
    value = in_.take(32);
    value |= in_.take(32) << 32;
  }

  // Most of a stream is vectors, and their sizes are too random to branch on. The next field's
  // position depends on one table entry alone, so the components are not waited for. The size and
  // two of them take at most 51 bits: two loads serve every vector.
  RUNBACK_INLINE void read(Vector& vector) {
    const std::uint64_t first_bits = in_.peek_early(5);
    const VectorShape& shape = format_.vector_shapes[first_bits];
    const BitWindow window = in_.window();
    Bits z = in_;
    z.seek(in_.position() + shape.z_at);
    const Int4 unmasked{window.word_at(shape.x_at), window.word_at(shape.y_at),
                        z.window().word_at(0), 0};
    const Int4 components = (unmasked & shape.mask) - shape.bias;
    vector = {components[0], components[1], components[2], shape.size};
    constexpr std::size_t usual_least = 16;
    in_.skip(format_.vector_lengths[first_bits], usual_least);
  }

  void read(Text& text) {
    text = Text::read(static_cast<Int>(in_.take(32)), [this](std::size_t count) {
      const std::span<char> units = scratch_.allocate<char>(count);
      std::size_t done = 0;
      for (; done + 4 <= count; done += 4) store(&units[done], static_cast<Word>(in_.take(32)));
      for (char& unit : units.subspan(done)) bits(unit, 8);
      return Bytes(units.data(), units.size());
    });
  }

  template <class T>
  void read(std::optional<T>& value) {
    if (in_.flag()) read(value.emplace());
  }

  template <class T, std::size_t Size>
  RUNBACK_INLINE void read(std::array<T, Size>& values) {
    for (T& value : values) read(value);
  }

  template <class T>
  void read(std::span<const T>& list) {
    const std::span<T> values = scratch_.allocate<T>(in_.take(8));
    for (T& value : values) read(value);
    list = values;
  }

  template <class Structure>
  RUNBACK_INLINE void read(Structure& value) {
    Structure::layout(*this, value);
  }

  Bits& in_;
  const StreamFormat& format_;
  ScratchMemory& scratch_;
};

/// Reads a value of any known kind into `value`.
void read_value(BitReader& in, Kind kind, const StreamFormat& format, ScratchMemory& scratch,
                Value& value);

}  // namespace runback::rocket_league::wire
