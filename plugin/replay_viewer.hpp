// The game's own replay viewer. Nothing here writes to the game.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "rocket_league/drills/viewed_moment.hpp"
#include "sdk.hpp"

namespace runback::plugin {

bool is_in_replay_viewer(GameWrapper& host);

/// Empty if the game does not say which replay it shows. The file is looked for in `replay_folders`
/// too, in case the game's own path to it is relative.
std::optional<practice::ViewedMoment> read_replay_viewer(
    GameWrapper& host, const std::vector<std::filesystem::path>& replay_folders);

}  // namespace runback::plugin
