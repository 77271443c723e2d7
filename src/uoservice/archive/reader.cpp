#include "uoservice/archive/reader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/signatures.hpp"
#include "uoservice/archive/cipher.hpp"
#include "uoservice/archive/sector.hpp"

namespace runback::uoservice::mpq {
namespace {

constexpr int largest_sector_shift = 15;

Bytes bytes_of(const Digest& digest) {
  return {digest.data(), digest.size()};
}

void require_supported(const Block& block) {
  if (block.has(Block::enciphered)) fail("it is encrypted, which runback does not read");
  if (block.has(Block::imploded)) fail("it uses PKWARE implode; runback reads only zlib");
  if (block.has(Block::patch | Block::deletion)) fail("it is a patch, which runback does not read");
}

void unpack_sectors(const Block& block, Bytes stored, std::size_t sector_size,
                    std::span<char> plain) {
  const std::size_t count = (plain.size() + sector_size - 1) / sector_size;
  const bool has_checksums = block.has(Block::sector_checksums);
  if (stored.size() / 4 < count + (has_checksums ? 2 : 1)) fail("its sector offsets are cut short");
  const auto sector = [&](std::size_t index) {
    const auto start = load<std::uint32_t>(&stored[4 * index]);
    const auto end = load<std::uint32_t>(&stored[4 * index + 4]);
    if (start > end || end > stored.size()) fail("sector {} lies outside it", index);
    return stored.substr(start, end - start);
  };

  Buffer checksums(4 * count, '\0');  // zero means none
  if (has_checksums && !sector(count).empty()) unpack_sector(sector(count), checksums);
  for (std::size_t index = 0; index < count; ++index) {
    const auto checksum = load<std::uint32_t>(&checksums[4 * index]);
    if (checksum != 0 && checksum != ~0U && checksum != sector_checksum(sector(index))) {
      fail("the checksum of sector {} does not match", index);
    }
    const auto rest = plain.subspan(index * sector_size);
    unpack_sector(sector(index), rest.first(std::min(sector_size, rest.size())));
  }
}

}  // namespace

Reader::Reader(Bytes file, Warnings& damage) : file_(file), damage_(damage) {
  read_header();
  slots_ = read_table<Slot>(hash_table_name, header_.hash_table_offset, header_.slot_count,
                            header_.hash_table_bytes, header_.hash_table_digest);
  blocks_ = read_table<Block>(block_table_name, header_.block_table_offset, header_.block_count,
                              header_.block_table_bytes, header_.block_table_digest);
}

void Reader::read_header() {
  if (file_.empty()) fail("the file is empty");
  if (!signatures::looks_like_mpq(file_))
    fail("not a UoService recording, which is an MPQ archive");
  if (!file_.starts_with(signatures::mpq_archive)) {
    fail("not a UoService recording: this MPQ archive has a user data header");
  }
  const auto copy_header = [&](std::size_t size) {
    std::ranges::copy(slice(0, size, "header"), reinterpret_cast<char*>(&header_));
  };
  copy_header(Header::size_by_format.front());
  if (header_.format >= Header::size_by_format.size()) {
    fail("MPQ format {} is unknown; runback reads 0 to 3", int{header_.format});
  }
  copy_header(Header::size_by_format[header_.format]);
  verify(file_.substr(0, sizeof header_ - md5_size), bytes_of(header_.header_digest), "the header");

  if (header_.sector_shift > largest_sector_shift) {
    fail("a sector size of 512 << {} is too large", int{header_.sector_shift});
  }
  if (header_.high_block_table_offset != 0 || header_.high_table_offsets != 0) {
    fail("the archive has offsets beyond 4 GiB, which runback does not read");
  }
  if (header_.slot_count == 0)
    fail("the archive has no hash table; runback does not read HET tables");
  if (!std::has_single_bit(std::uint32_t{header_.slot_count})) {
    fail("the hash table has {} slots, which is no power of two", std::size_t{header_.slot_count});
  }
}

template <class Entry>
std::vector<Entry> Reader::read_table(std::string_view name, std::size_t offset, std::size_t count,
                                      std::uint64_t stored_bytes, const Digest& digest) {
  const std::string_view what = name.substr(1, name.size() - 2);
  const std::uint64_t size = std::uint64_t{count} * sizeof(Entry);
  if (stored_bytes != 0 && stored_bytes < size) {
    fail("the {} is compressed, which runback does not read", what);
  }
  const Bytes hidden = slice(offset, size, what);
  verify(hidden, bytes_of(digest), formatted("the {}", what));
  std::vector<Entry> entries(count);
  std::ranges::copy(decrypted(hidden, name), reinterpret_cast<char*>(entries.data()));
  return entries;
}

Bytes Reader::slice(std::uint64_t offset, std::uint64_t size, std::string_view what) const {
  if (offset + size > file_.size()) {
    fail("the file is cut short or damaged: the {} ends at byte {} of {}", what, offset + size,
         file_.size());
  }
  return file_.substr(offset, size);
}

void Reader::verify(Bytes bytes, Bytes digest, std::string_view what) {
  const bool has_digest = digest.find_first_not_of('\0') != Bytes::npos;
  if (!has_digest || md5(bytes) == digest) return;
  const std::string text = formatted("the MD5 digest of {} does not match", what);
  if (damage_.empty() || damage_.back() != text) damage_.push_back(text);
}

const Block* Reader::find(std::string_view name) const {
  const std::size_t first = hash(name, HashKind::first_slot);
  const std::uint32_t name_a = hash(name, HashKind::name_a);
  const std::uint32_t name_b = hash(name, HashKind::name_b);
  for (std::size_t probe = 0; probe < slots_.size(); ++probe) {
    const Slot& slot = slots_[(first + probe) % slots_.size()];
    if (slot.block == Slot::unused) break;
    if (slot.block == Slot::deleted || slot.name_a != name_a || slot.name_b != name_b) continue;
    if (slot.block >= blocks_.size() || !blocks_[slot.block].has(Block::exists)) {
      fail("{}: the block table has no entry for it", name);
    }
    return &blocks_[slot.block];
  }
  return nullptr;
}

std::size_t Reader::member_count() const {
  const std::array own{find("(listfile)"), find("(signature)"), find("(attributes)")};
  return static_cast<std::size_t>(std::ranges::count_if(blocks_, [&](const Block& block) {
    return block.has(Block::exists) && std::ranges::find(own, &block) == own.end();
  }));
}

std::optional<Buffer> Reader::read(std::string_view name) {
  const Block* block = find(name);
  if (block == nullptr) return std::nullopt;
  try {
    require_supported(*block);
    const Bytes stored = slice(block->offset, block->stored_size, "member");
    verify_member(*block, stored, name);
    return unpack(*block, stored);
  } catch (const Error& error) {
    fail("{}: {}", name, error.what());
  }
}

void Reader::verify_member(const Block& block, Bytes stored, std::string_view name) {
  const std::size_t chunk = header_.digest_chunk;
  if (chunk == 0) return;
  std::uint64_t digest_offset = std::uint64_t{block.offset} + stored.size();
  for (std::size_t start = 0; start < stored.size(); start += chunk, digest_offset += md5_size) {
    verify(stored.substr(start, chunk), slice(digest_offset, md5_size, "digest"), name);
  }
}

Buffer Reader::unpack(const Block& block, Bytes stored) {
  const bool compressed = block.has(Block::compressed);
  if (compressed ? block.plain_size > stored.size() * largest_expansion
                 : block.plain_size != stored.size()) {
    fail("it claims {} bytes, which its {} stored bytes cannot hold", block.plain_size,
         stored.size());
  }
  unpacked_bytes_ += block.plain_size;
  if (unpacked_bytes_ > limits::unpacked_bytes) {
    fail("with its {} bytes the archive unpacks to more than the limit of {} MiB", block.plain_size,
         limits::unpacked_bytes / limits::mebibyte);
  }

  Buffer plain(block.plain_size, '\0');
  if (plain.empty()) return plain;
  if (!compressed || block.has(Block::single_unit)) {
    unpack_sector(stored, plain);
  } else {
    unpack_sectors(block, stored, std::size_t{512} << header_.sector_shift, plain);
  }
  return plain;
}

}  // namespace runback::uoservice::mpq
