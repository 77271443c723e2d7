#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "os/input_file.hpp"

namespace runback::inputs {

struct Input {
  std::filesystem::path path;  ///< "-" for standard input
  bool from_folder = false;    ///< found by searching, and not named by the user
  std::string failure{};       ///< why a folder could not be searched

  /// Throws the failure, if there is one.
  SparseFile open() const;
};

/// The file itself, or the only replay in a zip file. With none or several, its failure says so.
Input one_file_in(const std::filesystem::path& path);

/// Without the paths that are no folders, or not yet.
std::vector<std::filesystem::path> existing_folders(std::vector<std::filesystem::path> paths);

// These go by name, and are empty for a folder that is not there.
std::vector<std::filesystem::path> contents_of(const std::filesystem::path& folder);
std::vector<std::filesystem::path> subfolders(const std::filesystem::path& folder);
std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder,
                                               std::vector<std::string_view> extensions);

/// Yields named files as they are, and the replays below named folders or in named zip files in
/// the order of their names. It holds only the listings of the folders that it is inside.
class FileFinder {
 public:
  FileFinder(const std::vector<std::filesystem::path>& paths,
             std::vector<std::string_view> extensions);

  std::optional<Input> next();

 private:
  struct Entry {
    std::filesystem::path::string_type name;  // a path would keep a list of its parts
    bool is_folder = false;
    bool is_unusable = false;  // a name in a zip file that no path leads to
  };

  struct Listing {
    std::filesystem::path folder;
    std::vector<Entry> entries;  // the next is last
  };

  bool is_wanted(const std::filesystem::path& name) const;
  void enter(const std::filesystem::path& folder);
  void enter_zip(const std::filesystem::path& zip);

  std::vector<std::string_view> extensions_;
  std::vector<Listing> stack_;
  std::set<std::filesystem::path> entered_;  // links can lead to a folder twice, or in a circle
};

}  // namespace runback::inputs
