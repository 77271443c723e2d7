// The game mode, and how the match departs from that mode's standard rules.

#include <algorithm>
#include <array>
#include <string_view>

#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

struct Mode {
  std::string_view clue;  // in the archetype of the game or of an item; the first row found wins
  std::string_view name;
  std::string_view ball = "Ball_Default";
  std::string_view built_in{};  // a setting that is a mutator elsewhere
};

constexpr auto modes = std::to_array<Mode>({
    {"GameEvent_Knockout", "knockout", "", "recharging boost"},
    {"GameEvent_Tutorial", "training", "Ball_Training", "unlimited boost"},
    {"SpecialPickup_Football", "gridiron", "Ball_Football", "ball physics"},
    {"SpecialPickup_Rugby", "spike-rush"},
    {"GameEvent_Basketball", "hoops", "Ball_Basket"},
    {"GameInfo_Basketball", "hoops", "Ball_Basket"},
    {"_Hockey", "snow-day", "Ball_Puck", "ball physics"},
    {"GameEvent_Breakout", "dropshot", "Ball_Breakout", "recharging boost"},
    {"_GodBall", "heatseeker", "Ball_God", "unlimited boost"},
    {"_godball", "heatseeker", "Ball_God", "unlimited boost"},
    {"GameEvent_Items", "rumble", "Ball_Default", "unlimited boost"},
    {"GameEvent_Soccar", "soccar"},
    {"GameEvent_Season", "soccar"},
    {"GameEvent_FTE", "soccar"},
    {"", "other"},
});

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
  const Mode& mode = *std::ranges::find_if(modes, [&](const Mode& row) {
    return row.clue.empty() || any_archetype([&](auto name) { return contains(name, row.clue); });
  });
  match.mode = mode.name;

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
