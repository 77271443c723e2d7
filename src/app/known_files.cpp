#include "app/known_files.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "app/advice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/zip.hpp"
#include "store/folder_list.hpp"
#include "store/stamp.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

bool holds_files(const fs::path& path) {
  return is_folder(path) || is_zip(path);
}

}  // namespace

KnownFiles::KnownFiles(std::vector<fs::path> given, Home home)
    : given_(std::move(given)), home_(std::move(home)) {
  for (fs::path& path : given_) {
    if (std::error_code absent; !fs::exists(file_on_disk(path), absent))
      fail("{}: there is no such file or folder", to_utf8(path));
    if (is_zip(path)) naming_file(path, [&] { return ZipFile(path); });
    path = fs::absolute(path).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
  }
}

std::optional<fs::path> KnownFiles::only_file() const {
  return given_.size() == 1 && !holds_files(given_[0]) ? std::optional(given_[0]) : std::nullopt;
}

std::vector<fs::path> KnownFiles::folders() const {
  // One file is opened beside the player's own matches, and folders in place of them.
  std::vector<fs::path> all = inputs::existing_folders(
      std::ranges::any_of(given_, holds_files) ? given_ : inputs::replay_folder_candidates());
  try {
    for (const fs::path& folder : inputs::existing_folders(chosen_folders(home_))) {
      if (std::ranges::find(all, folder) == all.end()) all.push_back(folder);
    }
  } catch (const Error&) {
    return all;  // the start and Set-up say what is wrong with the list
  }
  return all;
}

std::vector<fs::path> KnownFiles::roots() const {
  std::vector<fs::path> all = folders();
  if (is_folder(home_.dropped())) all.push_back(home_.dropped());
  std::ranges::copy_if(inputs::contents_of(home_.dropped()), std::back_inserter(all), is_zip);
  std::ranges::remove_copy_if(given_, std::back_inserter(all), is_folder);
  return all;
}

std::vector<fs::path> KnownFiles::find(const std::vector<std::string_view>& extensions) const {
  std::vector<fs::path> paths;
  std::set<fs::path::string_type> seen;
  inputs::FileFinder finder(roots(), extensions);
  while (auto input = finder.next()) {
    const auto fits = [&](auto extension) { return inputs::has_extension(input->path, extension); };
    const bool is_wanted = input->from_folder || std::ranges::any_of(extensions, fits);
    if (is_wanted && seen.insert(input->path.native()).second)
      paths.push_back(std::move(input->path));
  }
  return paths;
}

std::vector<KnownFiles::File> KnownFiles::list_replays() {
  std::multimap<fs::file_time_type, File, std::greater<>> by_time;
  std::string all;
  for (fs::path& path : find({inputs::rocket_league_extension, inputs::uoservice_extension})) {
    Stamp stamp = stamp_of(path);
    File file{id_of(path), {}, std::move(stamp.text)};
    file.path = std::move(path);
    all += file.id + file.stamp;
    by_time.emplace(stamp.written, std::move(file));
  }
  std::vector<File> files;
  files.reserve(by_time.size());
  for (auto& [time, file] : by_time) files.push_back(std::move(file));
  const std::string version = fingerprint_of(all);
  const std::scoped_lock lock(mutex_);
  if (std::exchange(version_of_replays_, version) != version) usual_player_.reset();
  return files;
}

std::vector<fs::path> KnownFiles::list_packs() {
  std::vector<fs::path> paths = inputs::files_below(home_.drills(), {inputs::pack_extension});
  for (const fs::path& path : find({inputs::pack_extension})) {
    if (!home_.has_in_drills(path) && !is_folder(path)) paths.push_back(path);
  }
  return paths;
}

std::vector<GamePack> KnownFiles::list_training_packs() const {
  std::vector<GamePack> packs = packs_in_the_game();
  for (const fs::path& path : find({inputs::training_pack_extension})) {
    if (!is_folder(path) && std::ranges::find(packs, path, &GamePack::path) == packs.end())
      packs.push_back({path, {}});
  }
  return packs;
}

std::string KnownFiles::version_of_replays() {
  list_replays();
  const std::scoped_lock lock(mutex_);
  return version_of_replays_;
}

std::string KnownFiles::version_of_drills() const {
  std::string all;
  for (const fs::path& path :
       inputs::files_below(home_.drills(), {inputs::pack_extension, inputs::scenario_extension}))
    all += to_utf8(path) + stamp_of(path).text;
  for (const GamePack& pack : packs_in_the_game())
    all += to_utf8(pack.path) + stamp_of(pack.path).text;
  return fingerprint_of(all);
}

std::string KnownFiles::id_of(const fs::path& path) {
  std::string id = formatted("{:016x}", std::hash<fs::path::string_type>()(path.native()));
  const std::scoped_lock lock(mutex_);
  paths_.try_emplace(id, path);
  return id;
}

fs::path KnownFiles::path_of(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto found = paths_.find(id);
  if (found == paths_.end()) fail("this file is not in the app's folders");
  return found->second;
}

std::shared_ptr<const rocket_league::UsualPlayer> KnownFiles::usual_player() {
  const std::scoped_lock lock(mutex_);
  if (!usual_player_) usual_player_ = std::make_shared<rocket_league::UsualPlayer>(roots());
  return usual_player_;
}

std::shared_ptr<const rocket_league::DrillSource> KnownFiles::open(const std::string& id) {
  const fs::path path = path_of(id);
  return with_advice(path, [&] { return sources_.open(path, *usual_player()); });
}

}  // namespace runback::app
