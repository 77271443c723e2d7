#include "uoservice/archive/writer.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/signatures.hpp"
#include "uoservice/archive/cipher.hpp"
#include "uoservice/archive/sector.hpp"

namespace runback::uoservice::mpq {
namespace {

constexpr std::uint16_t sector_shift = 5;
constexpr std::size_t sector_size = std::size_t{512} << sector_shift;

std::uint32_t narrow(std::size_t size) {
  return static_cast<std::uint32_t>(size);
}

template <class Entry>
Bytes bytes_of(const Entry* entries, std::size_t count) {
  return {reinterpret_cast<const char*>(entries), count * sizeof(Entry)};
}

/// Empty if a sector before the last does not shrink. mpyq would try to inflate it all the same.
std::optional<Buffer> in_sectors(Bytes content) {
  const std::size_t count = (content.size() + sector_size - 1) / sector_size;
  Buffer stored(4 * (count + 1), '\0');
  for (std::size_t index = 0; index < count; ++index) {
    store(&stored[4 * index], narrow(stored.size()));
    const Buffer sector = pack_sector(content.substr(index * sector_size, sector_size));
    if (sector.size() == sector_size && index + 1 < count) return std::nullopt;
    stored += sector;
  }
  store(&stored[4 * count], narrow(stored.size()));
  return stored;
}

std::vector<Slot> slots_for(const std::vector<std::string>& names) {
  std::vector<Slot> slots(std::bit_ceil(std::max<std::size_t>(2 * names.size(), 16)));
  for (std::uint32_t block = 0; const std::string& name : names) {
    std::size_t index = hash(name, HashKind::first_slot);
    while (slots[index % slots.size()].block != Slot::unused) ++index;
    slots[index % slots.size()] = {hash(name, HashKind::name_a), hash(name, HashKind::name_b), 0,
                                   block++};
  }
  return slots;
}

Digest digest_of(Bytes bytes) {
  Digest digest{};
  std::ranges::copy(md5(bytes), digest.begin());
  return digest;
}

}  // namespace

void Writer::add(std::string_view name, Bytes content) {
  Block block{narrow(file_.size()), 0, narrow(content.size()), Block::exists | Block::compressed};
  std::optional<Buffer> stored = content.empty() ? Buffer() : in_sectors(content);
  if (!stored) {
    stored = pack_sector(content);
    block.flags |= Block::single_unit;
  }
  if (file_.size() + stored->size() > limits::file_bytes - limits::mebibyte) {
    fail("the archive would pass the limit of {} MiB", limits::file_bytes / limits::mebibyte);
  }
  block.stored_size = narrow(stored->size());
  file_ += *stored;
  for (std::size_t start = 0; start < stored->size(); start += sector_size) {
    file_ += md5(Bytes(*stored).substr(start, sector_size));
  }
  names_.emplace_back(name);
  blocks_.push_back(block);
}

Buffer Writer::finish() && {
  std::string list;
  for (const std::string& name : names_) list += name + "\r\n";
  add("(listfile)", list);

  const std::vector<Slot> slots = slots_for(names_);
  const Buffer hash_table = encrypted(bytes_of(slots.data(), slots.size()), hash_table_name);
  const Buffer block_table = encrypted(bytes_of(blocks_.data(), blocks_.size()), block_table_name);
  const std::size_t tables = file_.size();
  file_ += hash_table + block_table;

  Header header{.header_size = sizeof(Header),
                .archive_size = narrow(file_.size()),
                .format = 3,
                .sector_shift = sector_shift,
                .hash_table_offset = narrow(tables),
                .block_table_offset = narrow(tables + hash_table.size()),
                .slot_count = narrow(slots.size()),
                .block_count = narrow(blocks_.size()),
                .wide_archive_size = file_.size(),
                .hash_table_bytes = hash_table.size(),
                .block_table_bytes = block_table.size(),
                .digest_chunk = sector_size,
                .block_table_digest = digest_of(block_table),
                .hash_table_digest = digest_of(hash_table)};
  std::ranges::copy(signatures::mpq_archive, header.magic.begin());
  header.header_digest = digest_of(bytes_of(&header, 1).substr(0, sizeof header - md5_size));
  std::ranges::copy(bytes_of(&header, 1), file_.begin());
  return std::move(file_);
}

}  // namespace runback::uoservice::mpq
