#include "inputs/game_folders.hpp"

#include <algorithm>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <string>

#include "core/text.hpp"
#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/os.hpp"
#include "os/platform.hpp"

namespace runback::inputs {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// Steam's own folder, and those on other drives that its settings list.
Paths steam_libraries(const fs::path& steam) {
  Paths libraries{steam};
  try {
    std::istringstream settings(read_file(steam / "steamapps/libraryfolders.vdf"));
    for (std::string word; settings >> std::quoted(word);) {
      if (word == "path" && settings >> std::quoted(word)) libraries.push_back(to_path(word));
    }
  } catch (const Error&) {
    return libraries;  // Steam is not installed here
  }
  return libraries;
}

/// Folders that hold a `drive_c`.
Paths wine_prefixes(const fs::path& home) {
  Paths prefixes;
  if (const auto prefix = os::environment_path("WINEPREFIX")) prefixes.push_back(*prefix);
  const fs::path data = os::environment_path("XDG_DATA_HOME").value_or(home / ".local/share");
  for (const fs::path& steam : {data / "Steam", home / ".steam/steam", home / ".steam/root",
                                home / ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                                home / "snap/steam/common/.local/share/Steam"}) {
    for (const fs::path& library : steam_libraries(steam)) {
      prefixes.push_back(library / "steamapps/compatdata/252950/pfx");
    }
  }
  prefixes.push_back(home / ".wine");
  // Lutris and Heroic make one for each game.
  for (const char* launcher : {"Games", "Games/Heroic/Prefixes", "Games/Heroic/Prefixes/default"}) {
    for (const fs::path& game : subfolders(home / launcher)) {
      prefixes.insert(prefixes.end(), {game, game / "pfx"});
    }
  }
  return prefixes;
}

Paths wine_users(const fs::path& home) {
  Paths users;
  for (const fs::path& prefix : wine_prefixes(home)) {
    std::ranges::move(subfolders(prefix / "drive_c/users"), std::back_inserter(users));
  }
  return users;
}

Paths documents_folders() {
  Paths folders;
  if (const auto real = platform::documents_folder()) folders.push_back(*real);
  // Replays stay behind when OneDrive moves the folder, or stops.
  for (const char* variable : {"USERPROFILE", "OneDrive"}) {
    if (const auto root = os::environment_path(variable)) folders.push_back(*root / "Documents");
  }
  const auto home = os::environment_path("HOME");
  if (!home) return folders;

  for (const fs::path& user : wine_users(*home)) {
    folders.push_back(user / "Documents");
    if (std::error_code ignored; fs::exists(user / "My Documents", ignored)) {
      folders.push_back(user / "My Documents");
    }
  }
  // Wine links a prefix's Documents to the user's own.
  folders.push_back(*home / "Documents");
  folders.push_back(
      *home /
      ".local/share/Steam/steamapps/compatdata/252950/pfx/drive_c/users/steamuser/Documents");
  return folders;
}

/// These folders of the game below each Documents, without those that are links to another.
Paths game_folders(std::initializer_list<const char*> leaves) {
  Paths candidates;
  Paths resolved;
  for (const fs::path& documents : documents_folders()) {
    for (const char* leaf : leaves) {
      fs::path folder = documents / "My Games/Rocket League/TAGame" / leaf;
      std::error_code error;
      fs::path real = fs::weakly_canonical(folder, error);
      if (error) real = folder;
      if (std::ranges::find(resolved, real) != resolved.end()) continue;
      resolved.push_back(real);
      candidates.push_back(folder.make_preferred());
    }
  }
  return candidates;
}

constexpr const char* own_packs_leaf = "MyTraining";

fs::file_time_type last_save_in(const fs::path& account) {
  fs::file_time_type last = fs::file_time_type::min();
  for (const fs::path& folder : subfolders(account)) {
    std::error_code unknown;  // which gives the earliest time
    last = std::max(last, fs::last_write_time(folder, unknown));
  }
  return last;
}

}  // namespace

Paths replay_folder_candidates() {
  return game_folders({"Demos", "DemosEpic"});
}

Paths training_accounts() {
  Paths accounts;
  for (const fs::path& folder : game_folders({"Training"}))
    std::ranges::move(subfolders(folder), std::back_inserter(accounts));
  std::ranges::stable_sort(accounts, std::greater{}, last_save_in);
  return accounts;
}

std::optional<fs::path> find_training_folder() {
  const Paths accounts = training_accounts();
  if (accounts.empty()) return std::nullopt;
  return accounts.front() / own_packs_leaf;
}

std::optional<fs::path> find_bakkesmod_folder() {
  Paths roaming;
  if (const auto own = os::environment_path("APPDATA")) roaming.push_back(*own);
  if (const auto home = os::environment_path("HOME")) {
    for (const fs::path& user : wine_users(*home)) roaming.push_back(user / "AppData/Roaming");
  }
  for (const fs::path& folder : roaming) {
    fs::path root = folder / "bakkesmod" / "bakkesmod";
    if (std::error_code absent; fs::is_directory(root, absent)) return root;
  }
  return std::nullopt;
}

}  // namespace runback::inputs
