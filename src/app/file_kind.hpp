#pragma once

#include <cstdint>
#include <string_view>

#include "core/bytes.hpp"

namespace runback::app {

constexpr std::string_view rocket_league_extension = ".replay";

enum class FileKind : std::uint8_t { rocket_league, scenario };

/// Goes by the content. What fits nothing is left to the Rocket League reader to explain.
FileKind kind_of(Bytes file);

}  // namespace runback::app
