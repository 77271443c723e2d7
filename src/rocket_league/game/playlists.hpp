#pragma once

#include <optional>
#include <string_view>

namespace runback::rocket_league {

/// Empty for a number that we do not know.
std::optional<std::string_view> playlist_name(int id);

}  // namespace runback::rocket_league
