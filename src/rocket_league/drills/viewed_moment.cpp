#include "rocket_league/drills/viewed_moment.hpp"

#include <algorithm>
#include <utility>

#include "os/input_file.hpp"
#include "rocket_league/clip/scenario_name.hpp"
#include "rocket_league/game/geometry.hpp"
#include "runback/replay.hpp"
#include "store/drill_files.hpp"

namespace runback::practice {
namespace {

namespace fs = std::filesystem;
using rocket_league::Replay;

constexpr double seconds_before = 5;
constexpr double seconds_after = 10;

const fs::path& first_that_exists(const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) {
    if (std::error_code absent; fs::is_regular_file(path, absent)) return path;
  }
  fail("the replay's file was not found{}; set runback_replay_folder to its folder",
       paths.empty() ? "" : " at " + to_utf8(paths.front()));
}

/// Names can repeat and the game can change them, so the place on the field decides.
PlayerId player_in(const ViewedMoment::Car& viewed, const Scenario& instant) {
  constexpr float furthest = 500;  // the viewer shows a car up to a few frames from its record
  std::optional<std::pair<std::pair<bool, float>, PlayerId>> best;
  for (const Scenario::Car& car : instant.frames.front().cars) {
    const float distance = glm::distance(car.location, viewed.location);
    const bool other_name =
        instant.players[static_cast<std::size_t>(car.player)].name != viewed.player;
    const std::pair candidate{std::pair{other_name, distance}, car.player};
    if (distance <= furthest && (!best || candidate < *best)) best = candidate;
  }
  if (!best) fail("the car in view is not in frame {} of this file", instant.focus.frame);
  return best->second;
}

}  // namespace

SavedMoment save_scenario(const ViewedMoment& viewed, const Home& home) {
  const fs::path& path = first_that_exists(viewed.paths);
  const Replay replay = Replay::open(path);
  Scenario scenario = naming_file(path, [&] {
    rocket_league::ScenarioOptions options{seconds_before, seconds_after};
    if (viewed.car) {
      options.player =
          player_in(*viewed.car, replay.scenario({viewed.frame}, {.first_frame = viewed.frame}));
    }
    return replay.scenario({viewed.frame}, options);
  });
  if (!scenario.focus.player) fail("there is no car on this frame");
  scenario.takeover.time = scenario.focus.time;

  SavedMoment saved{home.drills() / to_path(rocket_league::scenario_file_name(scenario)),
                    scenario.players[static_cast<std::size_t>(*scenario.focus.player)].name};
  if (!viewed.car) saved.warnings.push_back("no car is in view, so this is for " + saved.player);
  if (put_file(home.lock(), saved.path, to_json(scenario), IfDifferent::keep) ==
      WriteOutcome::kept_different) {
    saved.warnings.push_back(to_utf8(saved.path) + " exists with other content, and was kept");
  }
  return saved;
}

}  // namespace runback::practice
