#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "runback/error.hpp"

namespace runback::uoservice {

/// One step, as the protobuf messages that the final recorder serialises. Empty means no news.
struct StepMessages {
  std::string_view action{}, player{}, status{}, skills{}, buffs{};
  /// New and changed ones, or all of them. Those that are left out stay until they are deleted.
  std::string_view items{}, mobiles{};
  std::string_view deleted_items{}, deleted_mobiles{};
  std::string_view popup{}, vendor{}, messages{};

  bool vendor_is_new = false;  ///< stores the list even if it is the same as the last
  // For a copy of a recording that has lost something.
  bool intact = true;
  bool action_is_lost = false;
};

/// Writes a recording of generation F2, storing only what changes from step to step.
class Writer {
 public:
  Writer();
  Writer(Writer&& other) noexcept;
  Writer& operator=(Writer&& other) noexcept;
  ~Writer();

  /// A message that does not parse is an Error, and leaves the writer as it was.
  void add_step(const StepMessages& step);
  int steps() const;

  /// All steps so far, of which there must be one. More can be added afterwards.
  std::string to_bytes() const;
  /// The file appears whole or not at all. A different existing one is an Error unless `replace`.
  void save(const std::filesystem::path& path, bool replace = false) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace runback::uoservice
