#pragma once

#include <filesystem>
#include <optional>

#include "core/page.hpp"
#include "runback/uoservice/terrain.hpp"
#include "uoservice/world/history.hpp"

namespace runback::uoservice {

Page recording_page(const History& history, const std::filesystem::path& path,
                    const std::optional<Terrain>& terrain, int first_step = 0);

}  // namespace runback::uoservice
