#include "uoservice/terrain/uop.hpp"

#include <array>
#include <bit>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::uoservice::uop {

std::uint64_t name_hash(std::string_view name) {
  const std::uint32_t seed = 0xDEADBEEF + static_cast<std::uint32_t>(name.size());
  std::array state{seed, seed, seed};
  const auto word = [&](std::size_t index) -> std::uint32_t& { return state[index % 3]; };
  while (!name.empty()) {
    Buffer block(name.substr(0, 12));
    name.remove_prefix(block.size());
    block.resize(12);
    for (std::size_t i = 0; i < 3; ++i) word(i) += load<std::uint32_t>(&block[4 * i]);

    std::size_t i = 0;
    if (name.empty()) {
      for (const int turn : {14, 11, 25, 16, 4, 14, 24}) {
        word(i + 2) = (word(i + 2) ^ word(i + 1)) - std::rotl(word(i + 1), turn);
        ++i;
      }
    } else {
      for (const int turn : {4, 6, 8, 16, 19, 4}) {
        word(i) = (word(i) - word(i + 2)) ^ std::rotl(word(i + 2), turn);
        word(i + 2) += word(i + 1);
        ++i;
      }
    }
  }
  return std::uint64_t{state[1]} << 32 | state[2];
}

std::unordered_map<std::uint64_t, Entry> read_entries(const GameFile& file) {
  constexpr std::size_t entry_size = 34;
  const Buffer header = file.read(0, 20);
  if (!header.starts_with(Bytes("MYP\0", 4))) file.refuse("not a UOP file");

  std::unordered_map<std::uint64_t, Entry> entries;
  std::size_t seen = 0;
  for (auto table = load<std::uint64_t>(&header[12]); table != 0;) {
    const Buffer start = file.read(table, 12);
    const std::size_t count = load<std::uint32_t>(start.data());
    seen += count + 1;  // so that a circle of empty tables ends too
    if (seen > limits::list_entries) {
      file.refuse(formatted("it has more entries than the limit of {}", limits::list_entries));
    }
    const Buffer rows = file.read(table + start.size(), count * entry_size);
    for (ByteReader in(rows); in.remaining() > 0;) {
      const auto offset = in.read<std::uint64_t>();
      const auto header_size = in.read<std::uint32_t>();
      const auto stored_size = in.read<std::uint32_t>();
      in.take(4);  // the plain size
      const auto hash = in.read<std::uint64_t>();
      in.take(4);  // a checksum, which the game does not verify
      const auto compression = in.read<std::uint16_t>();
      if (offset == 0) continue;
      if (compression != 0) file.refuse("its entries are compressed, which runback does not read");
      if (offset > file.size()) file.refuse("it is cut short or damaged: an entry lies outside it");
      entries[hash] = {offset + header_size, stored_size};
    }
    table = load<std::uint64_t>(&start[4]);
  }
  return entries;
}

}  // namespace runback::uoservice::uop
