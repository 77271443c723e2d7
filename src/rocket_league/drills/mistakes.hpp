#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "runback/pack.hpp"

namespace runback::rocket_league {

/// The recorder's mistakes in the newest replays of those folders that exist, one for each play and
/// without a title. It takes one core, since the game may be running.
Pack pack_of_mistakes(std::vector<std::filesystem::path> folders, std::size_t replays,
                      Warnings& problems);

}  // namespace runback::rocket_league
