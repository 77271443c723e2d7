// Changes to the packs and scenario files in the home. Each is made to the file as it is by then,
// and names a drill by its id. Those that lose something return the id under which it can be
// undone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/output_file.hpp"
#include "runback/pack.hpp"
#include "store/history.hpp"

namespace runback {

/// Under a name from its title that replaces no other pack. Returns the path.
std::filesystem::path add_pack(const LockedHome& home, const Pack& pack);
/// Returns how many of them the pack did not have yet.
std::size_t add_drills(const LockedHome& home, const std::filesystem::path& path,
                       std::vector<PackedDrill> drills);
void move_drill(const LockedHome& home, const std::filesystem::path& path, const std::string& id,
                int places);

/// As write_file(), but what it replaces can be brought back.
WriteOutcome put_file(const LockedHome& home, const std::filesystem::path& path, Bytes bytes,
                      IfDifferent if_different);
/// In place of an earlier version of that file, whose title and note it takes over.
void put_scenario(const LockedHome& home, const std::filesystem::path& path, Scenario scenario);

struct TextChange {
  Loss::Kind field = Loss::note;  ///< or the title
  std::string drill_id;           ///< empty for a pack's own title
  std::string text;
  /// What the same run of typing saved last, which is not worth keeping.
  std::optional<std::string> draft{};
};

struct ReplacedText {
  std::string text;
  std::optional<std::string> undo{};
};

ReplacedText change_text(const LockedHome& home, const std::filesystem::path& file,
                         const TextChange& change);

std::string remove_drill(const LockedHome& home, const std::filesystem::path& path,
                         const std::string& id);
/// A pack or a scenario file, even one that cannot be read.
std::string remove_drill_file(const LockedHome& home, const std::filesystem::path& file);

/// Puts back what one of these has lost. Returns the file that has it now.
std::filesystem::path restore(const LockedHome& home, const Loss& loss);

}  // namespace runback
