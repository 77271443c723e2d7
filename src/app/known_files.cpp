#include "app/known_files.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"

namespace runback::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view folders_heading = "runback.folders 1";

fs::path folders_file() {
  return inputs::own_data_folder() / "folders.txt";
}

fs::path dropped_folder() {
  return inputs::own_data_folder() / "dropped";
}

bool is_folder(const fs::path& path) {
  std::error_code absent;
  return fs::is_directory(path, absent);
}

}  // namespace

KnownFiles::KnownFiles(std::vector<fs::path> given) : given_(std::move(given)) {
  for (fs::path& path : given_) {
    if (std::error_code absent; !fs::exists(path, absent))
      fail("{}: there is no such file or folder", to_utf8(path));
    path = fs::absolute(path).lexically_normal();
  }
}

std::optional<fs::path> KnownFiles::only_file() const {
  return given_.size() == 1 && !is_folder(given_[0]) ? std::optional(given_[0]) : std::nullopt;
}

std::vector<fs::path> KnownFiles::chosen_folders() {
  if (std::error_code absent; !fs::exists(folders_file(), absent)) return {};
  return naming_file(folders_file(), [] {
    Buffer text = read_file(folders_file());
    std::erase(text, '\r');
    std::istringstream lines(text);
    std::string line;
    if (!std::getline(lines, line) || !line.ends_with(folders_heading))
      fail("its first line should be \"{}\"", folders_heading);
    std::vector<fs::path> folders;
    while (std::getline(lines, line)) {
      if (!line.empty()) folders.push_back(to_path(line));
    }
    return folders;
  });
}

void KnownFiles::choose_folder(const fs::path& folder, bool is_wanted) {
  if (is_wanted && (!folder.is_absolute() || !is_folder(folder)))
    fail("there is no folder {}; paste its whole path", to_utf8(folder));
  const std::scoped_lock lock(mutex_);
  std::vector<fs::path> folders = chosen_folders();
  std::erase(folders, folder);
  if (is_wanted) folders.push_back(folder);
  std::string text = formatted("{}\n", folders_heading);
  for (const fs::path& each : folders) text += to_utf8(each) + '\n';
  write_new_file(folders_file(), text, true);
}

std::vector<fs::path> KnownFiles::folders() const {
  // One file is opened beside the player's own matches, and folders in place of them.
  std::vector<fs::path> all =
      std::ranges::any_of(given_, is_folder) ? given_ : inputs::replay_folder_candidates();
  for (const fs::path& folder : chosen_folders()) all.push_back(folder);
  return inputs::existing_folders(std::move(all));
}

std::vector<fs::path> KnownFiles::roots() const {
  std::vector<fs::path> all = folders();
  if (is_folder(dropped_folder())) all.push_back(dropped_folder());
  std::ranges::remove_copy_if(given_, std::back_inserter(all), is_folder);
  return all;
}

fs::path KnownFiles::keep(std::string_view name, std::string_view extension, Bytes content) {
  for (int number = 1;; ++number) {
    const std::string suffix = number > 1 ? formatted("-{}", number) : "";
    fs::path path =
        dropped_folder() / to_path(formatted("copy_{}{}{}", slug(name, 64), suffix, extension));
    if (write_file(path, content, IfDifferent::keep) != WriteOutcome::kept_different) return path;
  }
}

std::vector<KnownFiles::File> KnownFiles::list(std::vector<std::string_view> extensions) {
  std::map<std::string, std::pair<fs::file_time_type, fs::path>> found;
  inputs::FileFinder finder(roots(), extensions);
  while (const auto input = finder.next()) {
    const auto fits = [&](auto extension) { return inputs::has_extension(input->path, extension); };
    if (input->failure.empty() && std::ranges::none_of(extensions, fits)) continue;
    std::error_code unknown;
    found.try_emplace(id_of(input->path), fs::last_write_time(input->path, unknown), input->path);
  }
  std::vector<File> files;
  files.reserve(found.size());
  for (const auto& [id, file] : found) files.push_back({id, file.second});
  std::ranges::stable_sort(files, std::greater(),
                           [&](const File& file) { return found[file.id].first; });
  const std::scoped_lock lock(mutex_);
  usual_player_.reset();
  return files;
}

std::string KnownFiles::id_of(const fs::path& path) {
  std::string id = formatted("{:016x}", std::hash<std::string>()(to_utf8(path)));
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
  return sources_.open(path_of(id), *usual_player());
}

std::shared_ptr<const rocket_league::Searcher> KnownFiles::searcher(
    const rocket_league::Search& search, bool is_fresh) {
  if (const std::scoped_lock lock(mutex_); searcher_ && !is_fresh && search == search_)
    return searcher_;
  std::vector<fs::path> paths;
  for (const File& file : list({inputs::rocket_league_extension})) paths.push_back(file.path);
  std::ranges::sort(paths);  // as the command line has them
  auto made = std::make_shared<const rocket_league::Searcher>(paths, search);
  const std::scoped_lock lock(mutex_);
  search_ = search;
  return searcher_ = std::move(made);
}

}  // namespace runback::app
