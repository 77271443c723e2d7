// Drills in order, in one small file that can be sent to a pupil. docs/scenario.md has the format.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "runback/scenario.hpp"

namespace runback {

struct Pack;

/// A scenario, compressed. What a list of drills needs is at hand without unpacking it.
class PackedDrill {
 public:
  /// A scenario that is not a drill becomes a mark, named after its replay.
  explicit PackedDrill(const Scenario& scenario);

  /// With `drill` as it is now. Throws an Error if it is damaged.
  Scenario scenario() const;
  const std::string& map() const { return map_; }
  /// The same in any file for the same match, player, kind and moment, or frames of a clip.
  const std::string& id() const { return id_; }

  Scenario::Drill drill;

 private:
  friend Pack parse_pack(std::string_view bytes);
  friend std::string to_bytes(const Pack& pack);
  PackedDrill() = default;

  std::string map_;
  std::string id_;
  std::size_t size_ = 0;
  std::string packed_;
};

struct Pack {
  std::string title;
  std::vector<PackedDrill> drills;
};

/// Throws an Error if the pack is past a limit.
std::string to_bytes(const Pack& pack);
/// Verifies the whole file's checksum.
Pack parse_pack(std::string_view bytes);
Pack read_pack(const std::filesystem::path& path);

}  // namespace runback
