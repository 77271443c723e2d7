// What makes two drills the same one. docs/scenario.md has the rule.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "runback/scenario.hpp"

namespace runback {

struct DrillId {
  /// The match, the kind, the moment or a clip's frames, and the player. It leaves out the start,
  /// so that a drill with a better one keeps its progress.
  std::string text;
  /// A clip's id in the older form, which cannot be told from `text`.
  std::string older{};

  /// Whether something that is stored under that id, of either form, is about this drill.
  bool is_named_by(std::string_view stored) const;
};

DrillId drill_id_of(const Scenario& scenario);
/// Whether the id depends on more than the scenario's heading.
bool may_be_clip(const Scenario& heading);
bool is_clip_id(std::string_view id);

/// An id of the older form ends in the seconds from the start to the moment. Empty for any other.
std::optional<std::string_view> without_lead_time(std::string_view id);

}  // namespace runback
