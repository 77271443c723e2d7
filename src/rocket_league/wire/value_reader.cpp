#include "rocket_league/wire/value_reader.hpp"

#include <utility>

namespace runback::rocket_league::wire {
namespace {

template <std::size_t Index>
void read_alternative(ValueReader<BitReader>& reader, Value& value) {
  if constexpr (Kind{Index} == unknown_kind) {
    fail("this attribute is not in runback's table");
  } else {
    reader(value.emplace<Index>());
  }
}

constexpr auto readers = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{&read_alternative<Index>...};
}(std::make_index_sequence<std::variant_size_v<Value>>());

}  // namespace

void read_value(BitReader& in, Kind kind, const StreamFormat& format, ScratchMemory& scratch,
                Value& value) {
  ValueReader reader(in, format, scratch);
  readers[static_cast<std::size_t>(kind)](reader, value);
}

}  // namespace runback::rocket_league::wire
