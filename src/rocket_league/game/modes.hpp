// The game modes, and how a replay shows which one it is.
#pragma once

#include <span>
#include <string_view>

namespace runback::rocket_league {

/// Among the mutators of a match or a scenario.
constexpr const char* unlimited_boost_mutator = "unlimited boost";

struct Mode {
  std::string_view name;
  std::string_view ball = "Ball_Default";  ///< how the name of its usual ball's archetype starts
  std::string_view built_in{};             ///< a setting that is a mutator elsewhere
  bool in_freeplay = false;                ///< whether freeplay can reproduce its rules
  std::string_view freeplay_game = "Tutorial";  ///< the X of the class TAGame.GameInfo_X_TA
};

/// The last one is "other".
std::span<const Mode> all_modes();

/// "other" for a name that is not a mode's.
const Mode& mode_named(std::string_view name);

/// A mode shows by this text in the archetype of the game or of an item.
struct ModeClue {
  std::string_view text;
  std::string_view mode;
};

/// A replay can hold several clues; the first of these decides.
std::span<const ModeClue> mode_clues();

}  // namespace runback::rocket_league
