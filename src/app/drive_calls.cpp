#include "app/calls.hpp"
#include "inputs/game_folders.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/driving/scene_json.hpp"

namespace runback::app {
namespace {

constexpr std::string_view settings_format = "runback.driving";
constexpr int settings_version = 1;

std::unique_ptr<driving::Drive> drive_for(const Call& call) {
  physics::require_physics();
  const Arguments& wanted = call.arguments;
  if (!wanted.has("file")) return driving::free_play();
  const std::filesystem::path path = call.files.path_of(wanted.text("file"));
  const std::filesystem::path folder = inputs::practice_folder();
  if (wanted.has("whole_pack")) return driving::workout_of(practice::entries_in(path), folder);
  // Progress can offer a drill again only if it is in the player's folder.
  const bool is_kept = path.parent_path() == folder && !wanted.has("first");
  return driving::one_drill(practice::Playback(scenario_for(wanted, call.files)), folder,
                            [is_kept](const Scenario& scenario) {
                              if (!is_kept) keep_drill(scenario);
                            });
}

}  // namespace

void start_drive(const Call& call) {
  const std::string earlier = call.arguments.text_if_any("resume").value_or("");
  call.json.member("drive", call.drives.has(earlier) ? earlier : call.drives.add(drive_for(call)));
}

void describe_arena(const Call& call) {
  driving::write_arena(call.json);
}

/// A browser's own storage would not do, since the app's address is new on each start.
void drive_settings(const Call& call) {
  const std::filesystem::path path = inputs::own_data_folder() / "driving.json";
  if (call.arguments.has("settings")) {
    return write_new_file(
        path,
        formatted("{{\"format\":\"{}\",\"version\":{},\"settings\":{}}}\n", settings_format,
                  settings_version, call.arguments.object("settings")),
        true);
  }
  if (std::error_code absent; !exists(path, absent)) return;
  call.json.key("settings").literal(naming_file(path, [&] {
    const Arguments stored(read_file(path));
    if (stored.text_if_any("format") != settings_format || !stored.has("settings") ||
        !stored.has("version") || stored.number("version") != settings_version) {
      fail("these are not the settings for driving, in version {}", settings_version);
    }
    return stored.object("settings");
  }));
}

}  // namespace runback::app
