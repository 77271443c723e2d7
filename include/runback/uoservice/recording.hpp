#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "runback/error.hpp"
#include "runback/uoservice/world.hpp"

namespace runback::uoservice {

struct History;

/// A UoService replay. Immutable, cheap to copy and safe to share between threads. Every failure
/// is an Error.
class Recording {
 public:
  static Recording open(const std::filesystem::path& path);
  /// The bytes are not needed after the call.
  static Recording from_bytes(std::string_view bytes);

  /// "T1", "T2", "T3", "F1" or "F2".
  std::string_view generation() const;
  int steps() const;
  /// How many steps have an action other than idling. Empty if the recorder lost the actions.
  std::optional<int> actions() const;
  Warnings warnings() const;

  /// The state after a step, counted from 0. Steps can be asked for in any order.
  World world(int step) const;
  const std::vector<Message>& messages() const;

 private:
  explicit Recording(std::shared_ptr<const History> history);

  std::shared_ptr<const History> history_;
};

}  // namespace runback::uoservice
