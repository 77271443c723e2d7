// A recording has no graphic for an item or a mobile, so its type goes by its name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace runback::uoservice {

/// Without a count, an article or a person's own name: "39 Gold Coin" is "gold coin", and "Lowell
/// The Healer" is "healer".
std::string type_name_of(std::string_view name);

constexpr std::uint32_t type_count = 65'536;
/// A hash of the type's name, so that it is the same in every file. Only an empty name has 0.
std::uint32_t type_of(std::string_view name);

}  // namespace runback::uoservice
