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
/// runback's own, in the user's application data.
std::filesystem::path own_data_folder();
/// Where drills and progress are kept while there is no BakkesMod.
std::filesystem::path own_practice_folder();
/// The plugin's folder if there is one, so that all hosts and the app share it. It need not exist.
std::filesystem::path practice_folder();
/// A file there whose text is the name of the drill or pack that the plugin should load next.
constexpr const char* hand_over_file_name = "next.txt";

}  // namespace runback::inputs
