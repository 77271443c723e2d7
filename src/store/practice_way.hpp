// What the app's Practise button does.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "store/home.hpp"

namespace runback {

enum class PracticeWay : std::uint8_t { here, training, plugin };

std::string_view name_of(PracticeWay way);
PracticeWay parse_practice_way(std::string_view name);

/// Empty until the player has chosen. The Error names the file.
std::optional<PracticeWay> chosen_way(const Home& home);
void choose_way(const LockedHome& home, PracticeWay way);

}  // namespace runback
