// A pack of the game's Custom Training, a `.Tem` file. docs/custom-training.md has the format.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "rocket_league/training/shot.hpp"

namespace runback::training {

/// In a Striker pack the player has to score, and in a Goalie pack to save.
enum class PackType : bool { striker, goalie };

inline std::string_view name_of(PackType type) {
  return type == PackType::striker ? "Striker" : "Goalie";
}

using Guid = std::array<std::uint32_t, 4>;

/// As the game spells it in a file's name.
std::string to_string(const Guid& guid);

struct TrainingPack {
  Guid guid{};
  std::string name{};
  PackType type = PackType::striker;
  std::vector<Shot> shots{};
  std::string map = "Park_P";
  std::uint32_t licensee_version = 32;
  // Only a published pack has these, and they are not written.
  std::optional<std::string> code{};
  std::optional<std::string> creator{};
  bool operator==(const TrainingPack&) const = default;
};

/// Properties that runback has no use for are passed over. Throws an Error for a damaged file.
TrainingPack parse_training_pack(Bytes file);
Buffer to_bytes(const TrainingPack& pack);

// The plain text begins with these.
constexpr std::array<std::uint32_t, 2> magic_numbers{0xF005BA11, 0x7FFFFFFF};
/// The table of objects counts its positions from here.
constexpr std::size_t table_origin = 20;
constexpr std::string_view pack_class = "TAGame.TrainingEditorData_TA";

}  // namespace runback::training
