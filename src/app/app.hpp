#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "app/arguments.hpp"
#include "app/drives.hpp"
#include "app/http.hpp"
#include "app/known_files.hpp"
#include "app/match_index.hpp"
#include "rocket_league/proof/workout_prover.hpp"
#include "runback/uoservice/terrain.hpp"

namespace runback::app {

/// Routes the requests of the app's page. It keeps nothing that a player made: each change goes
/// straight to a file.
class App {
 public:
  App(std::vector<std::filesystem::path> paths, std::optional<uoservice::Terrain> terrain,
      int idle_seconds);

  /// Throws nothing, and is safe on several threads.
  Response answer(const Request& request);
  /// Likewise. Null if there is no such drive.
  std::unique_ptr<Channel> open_channel(const Request& request);
  /// Whether a page has been opened and not closed. One that is asleep says nothing meanwhile.
  bool has_open_page();

 private:
  void note_page(const Arguments& page);
  Response route(const Request& request);
  Response call(const std::string& name, const std::string& body);
  Response view(const std::vector<std::string>& path);
  Response take_dropped(const std::string& name, Bytes content);
  Response take_dropped_zip(const std::filesystem::path& given, Bytes content);
  /// The screen of the page that shows this file.
  void write_place_of(JsonWriter& json, const std::filesystem::path& file);

  KnownFiles files_;
  MatchIndex index_{files_};
  proof::WorkoutProver prover_;
  Drives drives_;
  std::mutex pages_mutex_;
  std::map<std::string, bool> pages_;  // whether each is open
  Warnings notices_;                   // for the first page
  std::optional<uoservice::Terrain> terrain_;
  std::mutex terrain_mutex_;
  int idle_seconds_;
};

}  // namespace runback::app
