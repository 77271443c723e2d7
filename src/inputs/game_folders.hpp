#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace runback::inputs {

/// Every place where Rocket League may keep this user's replays, whether it exists or not: under
/// Documents on Windows, and inside Proton and Wine prefixes elsewhere.
std::vector<std::filesystem::path> replay_folder_candidates();

/// Below BakkesMod's data folder.
constexpr const char* plugin_data_folder_name = "runback";

/// BakkesMod's own folder, under %APPDATA% or in a Proton or Wine prefix.
std::optional<std::filesystem::path> find_bakkesmod_folder();
constexpr const char* bakkesmod_not_found =
    "BakkesMod was not found in %APPDATA% or in a Wine prefix; install it and start it once";

/// Where the plugin looks for scenario files. Throws an Error if BakkesMod is not installed.
std::filesystem::path plugin_scenario_folder();

}  // namespace runback::inputs
