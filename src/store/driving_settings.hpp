#pragma once

#include <optional>
#include <string>

#include "store/home.hpp"

namespace runback {

/// A JSON object, which only the page for driving understands. The Error names the file.
std::optional<std::string> driving_settings(const Home& home);
void save_driving_settings(const LockedHome& home, std::string_view json);

}  // namespace runback
