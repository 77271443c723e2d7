// Whether a figure differs from another by more than chance. docs/review.md has the method.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "rocket_league/review/figures.hpp"

namespace runback::rocket_league {

enum class Certainty : std::uint8_t { too_few, chance, clear };
std::string_view name_of(Certainty certainty);

struct Comparison {
  double first = 0;
  double second = 0;
  Certainty certainty = Certainty::too_few;
};

/// The player's figure over some matches. Only those count in which they had the occasion.
struct Period {
  std::size_t matches = 0;
  std::optional<double> figure{};
};

struct Change {
  Period before;
  Period after;
  Certainty certainty = Certainty::too_few;
};

inline constexpr std::size_t fewest_matches = 3;

/// The player's figure, and that of the others. Empty if either never had the occasion.
std::optional<Comparison> compare_with_others(std::span<const LobbyFigures> matches,
                                              Habit::Unit unit);

/// The player's figure in the newer half of the matches, which come newest first, and in the older.
/// Empty if there are too few.
std::optional<Comparison> compare_with_earlier(std::span<const LobbyFigures> matches,
                                               Habit::Unit unit);

/// Its certainty is `too_few` unless each period has `fewest_matches`.
Change change_between(std::span<const LobbyFigures> before, std::span<const LobbyFigures> after,
                      Habit::Unit unit);

}  // namespace runback::rocket_league
