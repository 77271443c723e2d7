// What was removed or overwritten in the home. Each record holds only what was lost, so it can be
// put back without taking back any later change. docs/app.md has the format.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "store/home.hpp"

namespace runback {

struct Loss {
  enum Kind : std::uint8_t { removed_file, replaced_file, drill, title, note, folder };
  static constexpr std::array<std::string_view, 6> kinds{"removed_file", "replaced_file", "drill",
                                                         "title",        "note",          "folder"};

  Kind kind = removed_file;
  std::string label;             ///< such as: Removed the pack "Week 1"
  std::filesystem::path file{};  ///< among the drills
  std::string drill_id{};        ///< empty for a pack's own title
  int place = 0;                 ///< of a drill in its pack
  Buffer content{};              ///< the file, a pack of that drill, the text or the folder's path
  std::string id{};              ///< of the record: when it was made, in microseconds since 1970
};

/// Writes the record, and only then makes the change. Returns the record's id.
std::string change_undoably(const LockedHome& home, const Loss& loss,
                            const std::function<void()>& change);

/// The newest first, without their contents.
std::vector<Loss> recent_losses(const Home& home, std::size_t count);
/// Throws an Error if it has been undone already.
Loss read_loss(const Home& home, const std::string& id);
void forget_loss(const LockedHome& home, const std::string& id);

}  // namespace runback
