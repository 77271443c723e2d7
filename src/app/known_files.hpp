#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "app/game_packs.hpp"
#include "rocket_league/clip/drill_source.hpp"
#include "store/home.hpp"

namespace runback::app {

/// The files that the app may read. The page knows them only by ids, so it can name no other file.
/// Safe to share between threads.
class KnownFiles {
 public:
  struct File {
    std::string id;
    std::filesystem::path path;
    std::string stamp;  ///< changes when the file does
  };

  /// Without paths, it has the game's own folders.
  KnownFiles(std::vector<std::filesystem::path> given, Home home);

  const Home& home() const { return home_; }
  /// The file that the app was started with, if that was all.
  std::optional<std::filesystem::path> only_file() const;
  /// Those that exist.
  std::vector<std::filesystem::path> folders() const;

  // These look again, and open no file.
  /// Of both games. The last to be written come first.
  std::vector<File> list_replays();
  /// The player's own, and then those in the folders.
  std::vector<std::filesystem::path> list_packs();
  /// The game's, and then those in the folders.
  std::vector<GamePack> list_training_packs() const;
  /// Each changes when a file of that sort does.
  std::string version_of_replays();
  std::string version_of_drills() const;

  /// From then on the file can be asked for.
  std::string id_of(const std::filesystem::path& path);
  std::filesystem::path path_of(const std::string& id);

  /// Of the replays as they were last listed.
  std::shared_ptr<const rocket_league::UsualPlayer> usual_player();
  /// A replay, a pack or a scenario. The Error is for the player.
  std::shared_ptr<const rocket_league::DrillSource> open(const std::string& id);

 private:
  std::vector<std::filesystem::path> roots() const;
  std::vector<std::filesystem::path> find(const std::vector<std::string_view>& extensions) const;

  std::vector<std::filesystem::path> given_;
  Home home_;
  std::mutex mutex_;
  std::map<std::string, std::filesystem::path> paths_;
  std::string version_of_replays_;
  std::shared_ptr<const rocket_league::UsualPlayer> usual_player_;
  rocket_league::DrillSources sources_;
};

}  // namespace runback::app
