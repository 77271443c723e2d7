#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace runback::rocket_league {

/// Empty for a number that we do not know.
std::optional<std::string_view> playlist_name(int id);

/// The playlists whose names have all of these words, as in "ranked doubles", "ranked" or "2v2".
/// Throws an Error if there is none.
std::vector<int> playlists_called(std::string_view words);

/// Empty for a playlist of Soccar, or of any mode.
std::optional<std::string_view> mode_of_playlist(int id);

}  // namespace runback::rocket_league
