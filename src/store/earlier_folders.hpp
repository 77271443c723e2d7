// Earlier versions kept drills and progress in BakkesMod's folder whenever there was one.
#pragma once

#include <optional>

#include "runback/error.hpp"
#include "store/home.hpp"

namespace runback {

/// Copies what is new in the plugin's data folder into the home, and adds its progress. Nothing
/// comes twice, so what the player removes stays removed. Returns what could not be brought in.
Warnings bring_in(const LockedHome& home, const std::filesystem::path& plugin_folder);

/// What a program does before it uses the home: it clears drafts, mends the progress and brings in
/// what earlier versions left. Returns what the player should be told, and throws nothing.
Warnings tidy_up(const Home& home, const std::optional<std::filesystem::path>& bakkesmod_folder);

}  // namespace runback
