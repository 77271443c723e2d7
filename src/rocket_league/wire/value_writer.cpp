#include "rocket_league/wire/value_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace runback::rocket_league::wire {
namespace {

Word size_to_write(const Vector& vector) {
  const auto [low, high] = std::minmax<std::int64_t>({vector.x, vector.y, vector.z});
  if (vector.size && *vector.size < 30) {
    const std::int64_t bias = std::int64_t{2} << *vector.size;
    if (low >= -bias && high < bias) return *vector.size;
  }
  const auto largest = static_cast<std::uint64_t>(std::max({-low, high, std::int64_t{1}}));
  return static_cast<Word>(std::bit_width(largest)) - 1;
}

/// Runs a value's layout to write it.
class ValueWriter {
 public:
  ValueWriter(BitWriter& out, const StreamFormat& format) : out_(out), format_(format) {}

  const StreamFormat& format() const { return format_; }
  void operator()(const auto&... fields) { (write(fields), ...); }
  void bits(std::uint64_t field, unsigned count) { out_.put(field, count); }
  void below(Word field, Bound bound) { out_.below(field, bound); }

 private:
  static void write(std::monostate /*unknown*/) { fail("a value of unknown kind has no bits"); }
  void write(Boolean value) { out_.flag(value); }
  void write(Byte value) { bits(value, 8); }
  void write(Word value) { bits(value, 32); }
  void write(Int64 value) { bits(value, 64); }
  void write(Int value) { write(static_cast<Word>(value)); }
  void write(Float value) { write(std::bit_cast<Word>(value)); }

  void write(const Vector& vector) {
    const Word size = size_to_write(vector);
    out_.below(size, format_.vector_size_bound);
    for (const Int component : {vector.x, vector.y, vector.z}) {
      bits(static_cast<Word>(component + (2 << size)), size + 2);
    }
  }

  void write(const Text& text) {
    write(text.length_field());
    for (const char unit : text.units) write(static_cast<Byte>(unit));
  }

  template <class T>
  void write(const std::optional<T>& value) {
    write(value.has_value());
    if (value) write(*value);
  }

  template <class T, std::size_t Size>
  void write(const std::array<T, Size>& values) {
    for (const T& value : values) write(value);
  }

  template <class T>
  void write(std::span<const T> list) {
    bits(list.size(), 8);
    for (const T& value : list) write(value);
  }

  template <class Structure>
  void write(const Structure& value) {
    Structure::layout(*this, value);
  }

  BitWriter& out_;
  const StreamFormat& format_;
};

}  // namespace

void write_value(BitWriter& out, const Value& value, const StreamFormat& format) {
  std::visit(ValueWriter(out, format), value);
}

}  // namespace runback::rocket_league::wire
