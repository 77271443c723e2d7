// The game mode, and how the match departs from that mode's standard rules.

#include <algorithm>
#include <string_view>

#include "rocket_league/game/modes.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_special_ball(std::string_view archetype, const Mode& mode) {
  return archetype.starts_with("Archetypes.Ball.") && !contains(archetype, mode.ball) &&
         !contains(archetype, "Ball_Trajectory");
}

}  // namespace

void classify_mode(const Journal& journal, Match& match) {
  const auto any_archetype = [&](auto condition) {
    return std::ranges::any_of(journal.archetypes, condition);
  };
  const auto clues = mode_clues();
  const auto clue = std::ranges::find_if(clues, [&](const ModeClue& row) {
    return any_archetype([&](auto name) { return contains(name, row.text); });
  });
  const Mode& mode = mode_named(clue == clues.end() ? "other" : clue->mode);
  match.mode = &mode;

  match.mutators = journal.mutators;
  std::erase(match.mutators, mode.built_in);
  if (any_archetype([&](auto name) { return is_special_ball(name, mode); })) {
    match.mutators.emplace_back("special ball");
  }
  if (std::ranges::any_of(journal.bodies, [](auto& body) { return body.rank > 0; })) {
    match.mutators.emplace_back("several balls");
  }
  if (any_archetype([](auto name) { return contains(name, "Pickup") || contains(name, "Item"); })) {
    match.mutators.emplace_back("items");
  }
  std::ranges::sort(match.mutators);
}

}  // namespace runback::rocket_league
