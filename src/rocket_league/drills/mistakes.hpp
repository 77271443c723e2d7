#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <vector>

#include "runback/pack.hpp"

namespace runback::rocket_league {

inline constexpr std::array mistake_kinds{MomentKind::conceded, MomentKind::missed,
                                          MomentKind::whiff, MomentKind::giveaway};

/// The recorder's mistakes in the newest replays of those folders that exist, without a title. It
/// takes one core, since the game may be running.
Pack pack_of_mistakes(std::vector<std::filesystem::path> folders, std::size_t replays,
                      Warnings& problems);

}  // namespace runback::rocket_league
