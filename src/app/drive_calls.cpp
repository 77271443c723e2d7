#include "app/calls.hpp"
#include "rocket_league/driving/scene_json.hpp"
#include "store/driving_settings.hpp"

namespace runback::app {
namespace {

std::unique_ptr<driving::Drive> drive_for(const Call& call) {
  physics::require_physics();
  const Arguments& wanted = call.arguments;
  const Home& home = call.files.home();
  if (is_workout(wanted))
    return driving::workout_of(entries_for(wanted, call.files), home, wants_only_due(wanted));
  if (!wanted.has("file")) return driving::free_play();
  // Progress can offer a drill again only if it is in the player's home.
  const bool is_kept = place_in_home(wanted, call.files).has_value();
  return driving::one_drill(practice::Playback(scenario_for(wanted, call.files)), home,
                            [is_kept, home](const Scenario& scenario) {
                              if (!is_kept) keep_drill(home, scenario);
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
  const Home& home = call.files.home();
  if (call.arguments.has("settings"))
    return save_driving_settings(home.lock(), call.arguments.object("settings"));
  if (const auto settings = driving_settings(home)) call.json.key("settings").literal(*settings);
}

}  // namespace runback::app
