#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "rocket_league/moments/searcher.hpp"

namespace runback::app {

/// The files that the app may read. The page knows them only by ids, so it can name no other file.
/// Safe to share between threads.
class KnownFiles {
 public:
  struct File {
    std::string id;
    std::filesystem::path path;
  };

  /// Without paths, it has the game's own folders.
  explicit KnownFiles(std::vector<std::filesystem::path> given);

  /// The file that the app was started with, if that was all.
  std::optional<std::filesystem::path> only_file() const;
  /// Those that exist.
  std::vector<std::filesystem::path> folders() const;
  /// The player's own choices, which are kept for the next start.
  static std::vector<std::filesystem::path> chosen_folders();
  void choose_folder(const std::filesystem::path& folder, bool is_wanted);
  /// Keeps a copy of a file that was dropped on the page. Returns its path.
  static std::filesystem::path keep(std::string_view name, std::string_view extension,
                                    Bytes content);

  /// Looks again, and opens no file. The last to be written come first.
  std::vector<File> list(std::vector<std::string_view> extensions);
  /// From then on the file can be asked for.
  std::string id_of(const std::filesystem::path& path);
  std::filesystem::path path_of(const std::string& id);

  /// Of the files as they were last listed.
  std::shared_ptr<const rocket_league::UsualPlayer> usual_player();
  /// A replay, a pack or a scenario. The Error names the file.
  std::shared_ptr<const rocket_league::DrillSource> open(const std::string& id);

  /// Reuses the last search, unless `is_fresh` or the search is another.
  std::shared_ptr<const rocket_league::Searcher> searcher(const rocket_league::Search& search,
                                                          bool is_fresh);

 private:
  std::vector<std::filesystem::path> roots() const;

  std::vector<std::filesystem::path> given_;
  mutable std::recursive_mutex mutex_;
  std::map<std::string, std::filesystem::path> paths_;
  std::shared_ptr<const rocket_league::UsualPlayer> usual_player_;
  rocket_league::DrillSources sources_;
  rocket_league::Search search_;
  std::shared_ptr<const rocket_league::Searcher> searcher_;
};

}  // namespace runback::app
