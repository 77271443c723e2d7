#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace runback::inputs {

/// Every place where Rocket League may keep this user's replays, whether it exists or not: under
/// Documents on Windows, and inside Proton and Wine prefixes elsewhere.
std::vector<std::filesystem::path> replay_folder_candidates();

/// The folders that the game made for its accounts' training packs. The one in which it saved last
/// is first.
std::vector<std::filesystem::path> training_accounts();

/// Where the game lists the packs that the player made. It ignores a folder of an invented account.
std::optional<std::filesystem::path> find_training_folder();

constexpr const char* training_folder_not_found =
    "the game's folder of training packs was not found; in Rocket League, create and save any pack "
    "in Custom Training once";

/// BakkesMod's own folder, under %APPDATA% or in a Proton or Wine prefix.
std::optional<std::filesystem::path> find_bakkesmod_folder();
constexpr const char* bakkesmod_not_found =
    "BakkesMod was not found in %APPDATA% or in a Wine prefix; install it and start it once";

}  // namespace runback::inputs
