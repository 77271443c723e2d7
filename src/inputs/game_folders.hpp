#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace runback::inputs {

/// Every place where Rocket League may keep this user's replays, whether it exists or not: under
/// Documents on Windows, and inside Proton and Wine prefixes elsewhere.
std::vector<std::filesystem::path> replay_folder_candidates();

/// BakkesMod's own folder, under %APPDATA% or in a Proton or Wine prefix.
std::optional<std::filesystem::path> find_bakkesmod_folder();
constexpr const char* bakkesmod_not_found =
    "BakkesMod was not found in %APPDATA% or in a Wine prefix; install it and start it once";

}  // namespace runback::inputs
