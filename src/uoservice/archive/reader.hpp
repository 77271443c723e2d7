#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "runback/error.hpp"
#include "uoservice/archive/layout.hpp"

namespace runback::uoservice::mpq {

/// Reads members from an archive in memory, which must outlive it.
class Reader {
 public:
  /// Digests that do not match are added to `damage`, here and as members are read.
  Reader(Bytes file, Warnings& damage);

  bool contains(std::string_view name) const { return find(name) != nullptr; }
  /// Without the archive's own, such as its list of names.
  std::size_t member_count() const;
  std::optional<Buffer> read(std::string_view name);

 private:
  void read_header();
  template <class Entry>
  std::vector<Entry> read_table(std::string_view name, std::size_t offset, std::size_t count,
                                std::uint64_t stored_bytes, const Digest& digest);
  const Block* find(std::string_view name) const;
  Bytes slice(std::uint64_t offset, std::uint64_t size, std::string_view what) const;
  void verify(Bytes bytes, Bytes digest, std::string_view what);
  void verify_member(const Block& block, Bytes stored, std::string_view name);
  Buffer unpack(const Block& block, Bytes stored);

  Bytes file_;
  Warnings& damage_;
  Header header_;
  std::vector<Slot> slots_;
  std::vector<Block> blocks_;
  std::size_t unpacked_bytes_ = 0;
};

}  // namespace runback::uoservice::mpq
