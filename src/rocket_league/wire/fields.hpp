// The strings and counts that the header and the body are both made of.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/wire/text.hpp"

namespace runback::rocket_league::wire {

inline Text read_text(ByteReader& in) {
  return Text::read(in.read<std::int32_t>(), [&](std::size_t count) { return in.take(count); });
}

inline void write_text(Buffer& out, Text text) {
  append(out, text.length_field());
  out += text.units;
}

/// Refuses a count that the rest of the section cannot hold, so that it is safe to allocate for.
inline std::size_t read_count(ByteReader& in, std::string_view list) {
  constexpr std::size_t smallest_entry = 4;
  const std::size_t count = in.read<std::uint32_t>();
  if (count > limits::list_entries) {
    fail("the list of {} claims {} entries, over the limit of {}", list, count,
         limits::list_entries);
  }
  if (count * smallest_entry > in.remaining()) {
    fail("the list of {} claims {} entries, but only {} bytes remain", list, count, in.remaining());
  }
  return count;
}

inline void write_count(Buffer& out, std::size_t count) {
  append(out, static_cast<std::uint32_t>(count));
}

}  // namespace runback::rocket_league::wire
