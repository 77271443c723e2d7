// The structures of an MPQ archive, as they lie in the file.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "uoservice/archive/md5.hpp"

namespace runback::uoservice::mpq {

constexpr std::string_view hash_table_name = "(hash table)";
constexpr std::string_view block_table_name = "(block table)";

using Digest = std::array<char, md5_size>;

#pragma pack(push, 4)
/// Format 3, which StormLib calls version 4. Earlier formats have the start of it.
struct Header {
  static constexpr std::array<std::size_t, 4> size_by_format{32, 44, 68, 208};

  std::array<char, 4> magic{};
  std::uint32_t header_size = 0;
  std::uint32_t archive_size = 0;
  std::uint16_t format = 0;
  std::uint16_t sector_shift = 0;  ///< a sector has 512 << shift bytes
  std::uint32_t hash_table_offset = 0;
  std::uint32_t block_table_offset = 0;
  std::uint32_t slot_count = 0;
  std::uint32_t block_count = 0;

  std::uint64_t high_block_table_offset = 0;
  std::uint32_t high_table_offsets = 0;

  std::uint64_t wide_archive_size = 0;
  std::array<std::uint64_t, 2> bet_and_het_offsets{};

  std::uint64_t hash_table_bytes = 0;
  std::uint64_t block_table_bytes = 0;
  std::array<std::uint64_t, 3> other_table_bytes{};
  std::uint32_t digest_chunk = 0;  ///< each member is followed by one digest for this many bytes
  Digest block_table_digest{};
  Digest hash_table_digest{};
  std::array<Digest, 3> other_table_digests{};
  Digest header_digest{};
};
#pragma pack(pop)
static_assert(sizeof(Header) == Header::size_by_format.back());

struct Slot {
  static constexpr std::uint32_t unused = 0xFFFFFFFF;
  static constexpr std::uint32_t deleted = 0xFFFFFFFE;

  std::uint32_t name_a = unused;
  std::uint32_t name_b = unused;
  std::uint32_t locale_and_platform = unused;
  std::uint32_t block = unused;
};

struct Block {
  static constexpr std::uint32_t imploded = 0x100;
  static constexpr std::uint32_t compressed = 0x200;
  static constexpr std::uint32_t enciphered = 0x10000;
  static constexpr std::uint32_t patch = 0x100000;
  static constexpr std::uint32_t single_unit = 0x1000000;
  static constexpr std::uint32_t deletion = 0x2000000;
  static constexpr std::uint32_t sector_checksums = 0x4000000;
  static constexpr std::uint32_t exists = 0x80000000;

  std::uint32_t offset = 0;
  std::uint32_t stored_size = 0;
  std::uint32_t plain_size = 0;
  std::uint32_t flags = 0;

  bool has(std::uint32_t flag) const { return (flags & flag) != 0; }
};

}  // namespace runback::uoservice::mpq
