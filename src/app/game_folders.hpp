#pragma once

#include <filesystem>
#include <vector>

namespace runback::app {

/// Every place where Rocket League may keep this user's replays, whether it exists or not: under
/// Documents on Windows, and inside Proton and Wine prefixes elsewhere.
std::vector<std::filesystem::path> replay_folder_candidates();

}  // namespace runback::app
