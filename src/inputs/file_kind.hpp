#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"

namespace runback::inputs {

constexpr std::string_view rocket_league_extension = ".replay";
constexpr std::string_view scenario_extension = ".json";
constexpr std::string_view pack_extension = ".runback";
constexpr std::string_view training_pack_extension = ".Tem";
constexpr std::string_view uoservice_extension = ".uoreplay";

inline std::vector<std::string_view> all_extensions() {
  return {rocket_league_extension, uoservice_extension, pack_extension, training_pack_extension};
}

enum class FileKind : std::uint8_t { rocket_league, scenario, pack, training_pack, uoservice };

bool has_extension(const std::filesystem::path& name, std::string_view extension);

/// Goes by the content. What fits nothing is left to the reader that the name suggests to explain.
FileKind kind_of(Bytes file, const std::filesystem::path& name);

}  // namespace runback::inputs
