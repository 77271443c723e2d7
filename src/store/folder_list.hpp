// The folders of replays that the player has added. People also edit the file by hand.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/home.hpp"

namespace runback {

/// As people type and paste one: with spaces or quotes around it, or a slash at its end.
std::filesystem::path folder_named(std::string_view text);

/// The Error names the file.
std::vector<std::filesystem::path> chosen_folders(const Home& home);
void choose_folder(const LockedHome& home, const std::filesystem::path& folder);
/// Returns the id under which it can be undone.
std::string forget_folder(const LockedHome& home, const std::filesystem::path& folder);

}  // namespace runback
