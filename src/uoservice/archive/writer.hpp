#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "uoservice/archive/layout.hpp"

namespace runback::uoservice::mpq {

/// Makes an archive like the recorder's: zlib sectors of 16 KiB, digests, and a list of names.
class Writer {
 public:
  /// Names must differ in more than their case.
  void add(std::string_view name, Bytes content);
  Buffer finish() &&;

 private:
  Buffer file_ = Buffer(sizeof(Header), '\0');
  std::vector<std::string> names_;
  std::vector<Block> blocks_;
};

}  // namespace runback::uoservice::mpq
