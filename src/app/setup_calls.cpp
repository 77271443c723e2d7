#include <algorithm>

#include "app/calls.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_finder.hpp"
#include "inputs/file_kind.hpp"
#include "inputs/game_folders.hpp"
#include "os/platform.hpp"
#include "store/earlier_folders.hpp"
#include "store/folder_list.hpp"
#include "store/plugin_installation.hpp"

namespace runback::app {
namespace {

void write_paths(JsonWriter& json, const std::vector<std::filesystem::path>& paths) {
  json.array(paths, [&](const std::filesystem::path& path) { json.value(to_utf8(path)); });
}

std::filesystem::path existing_folder_in(const Arguments& arguments) {
  std::filesystem::path folder = folder_named(arguments.text("folder"));
  if (!folder.is_absolute() || inputs::existing_folders({folder}).empty())
    fail("there is no folder {}; browse for it, or paste its whole path", to_utf8(folder));
  return folder;
}

}  // namespace

void describe_setup(const Call& call) {
  JsonWriter& json = call.json;
  const Home& home = call.files.home();
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  Warnings warnings = tidy_up(home, bakkesmod);
  std::vector<std::filesystem::path> chosen;
  try {
    chosen = chosen_folders(home);
  } catch (const Error& error) {
    warnings.emplace_back(error.what());
  }
  const std::vector<std::filesystem::path> folders = call.files.folders();
  write_paths(json.key("folders"), folders);
  json.key("replay_counts").array(folders, [&](const std::filesystem::path& folder) {
    json.value(
        inputs::files_below(folder, {inputs::rocket_league_extension, inputs::uoservice_extension})
            .size());
  });
  write_paths(json.key("chosen_folders"), chosen);
  json.member("bakkesmod", bakkesmod ? std::optional(to_utf8(*bakkesmod)) : std::nullopt);
  const PluginInstallation plugin(bakkesmod.value_or(""));
  json.member("has_plugin", bakkesmod && plugin.has_dll() && plugin.loads_at_start());
  json.member("has_earlier_plugin", bakkesmod && plugin.is_from_earlier_version());
  json.member("drill_folder", to_utf8(home.drills()));
  json.key("warnings").array(warnings);
}

void install_plugin(const Call& call) {
  const auto bakkesmod = inputs::find_bakkesmod_folder();
  if (!bakkesmod) throw Error(inputs::bakkesmod_not_found);
  PluginInstallation(*bakkesmod).install(dll_beside_program(), call.files.home());
  describe_setup(call);
}

void change_folders(const Call& call) {
  const Home& home = call.files.home();
  if (call.arguments.has("remove")) {
    call.json.member("undo",
                     forget_folder(home.lock(), folder_named(call.arguments.text("folder"))));
  } else {
    choose_folder(home.lock(), existing_folder_in(call.arguments));
  }
  describe_setup(call);
}

/// A browser's own dialog would not tell the page a folder's path.
void browse_folders(const Call& call) {
  const std::filesystem::path folder =
      call.arguments.text_if_any("folder")
          ? existing_folder_in(call.arguments)
          : platform::documents_folder().value_or(os::environment_path("HOME").value_or("/"));
  const std::vector<std::filesystem::path> contents = inputs::contents_of(folder);
  JsonWriter& json = call.json;
  json.member("folder", to_utf8(folder));
  json.member("parent", to_utf8(folder.parent_path()));
  json.member("replays", std::ranges::count_if(contents, [](const std::filesystem::path& path) {
                return inputs::has_extension(path, inputs::rocket_league_extension);
              }));
  write_paths(json.key("drives"), platform::drives());
  json.key("folders").objects(inputs::existing_folders(contents),
                              [&](const std::filesystem::path& path) {
                                json.member("name", to_utf8(path.filename()));
                                json.member("path", to_utf8(path));
                              });
}

}  // namespace runback::app
