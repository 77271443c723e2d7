#pragma once

#include <map>
#include <optional>
#include <string>

#include "store/home.hpp"

namespace runback {

/// Values by key, kept from one start to the next. Its file may be deleted or damaged at any time,
/// and belongs to this very build of the program. It throws nothing.
class Cache {
 public:
  explicit Cache(Home home);

  /// The view lasts until the key gets another value.
  std::optional<Bytes> find(const std::string& key) const;
  void put(const std::string& key, Buffer value);
  /// Adds what is new to the file.
  void save();

 private:
  void load();
  void write(const LockedHome& home);

  Home home_;
  std::filesystem::path path_;
  std::map<std::string, Buffer> values_;
  Buffer unsaved_;
  bool needs_rewriting_ = false;
};

}  // namespace runback
