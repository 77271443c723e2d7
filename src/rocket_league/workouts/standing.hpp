// How far a player has come with one drill. docs/practice.md has the rules.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "rocket_league/scenario/progress.hpp"

namespace runback::practice {

struct Level {
  float speed;
  float variation;
};
inline constexpr auto levels = std::to_array<Level>({{0.8F, 0}, {0.9F, 0.3F}, {1, 0.6F}, {1, 1}});

/// It follows from the attempts of each day alone, so the progress file holds nothing for it.
struct Standing {
  std::size_t level = 0;  ///< among `levels`
  bool is_mastered = false;
  int days_to_wait = 0;
  std::uint32_t attempts = 0;

  bool is_due() const { return !is_mastered && days_to_wait == 0; }
};

/// `today` is a date as in the drill's days.
Standing standing_of(const Progress::Drill& drill, std::string_view today);

/// Such as "Level 2 of 4".
std::string level_text(std::size_t level);
/// Such as "Level 2 of 4, due in 3 days".
std::string text_of(const Standing& standing);

}  // namespace runback::practice
