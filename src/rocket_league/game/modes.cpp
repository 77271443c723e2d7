#include "rocket_league/game/modes.hpp"

#include <array>

namespace runback::rocket_league {
namespace {

// clang-format off
constexpr auto modes = std::to_array<Mode>({
    // name        ball             built_in            in_freeplay, freeplay_game
    {"soccar",     "Ball_Default",  "",                 true},
    {"hoops",      "Ball_Basket",   "",                 true,  "Basketball"},
    {"snow-day",   "Ball_Puck",     "ball physics",     true,  "Hockey"},
    {"training",   "Ball_Training", unlimited_boost_mutator,  true},
    {"rumble",     "Ball_Default",  unlimited_boost_mutator},
    {"dropshot",   "Ball_Breakout", "recharging boost", false, "Breakout"},
    {"heatseeker", "Ball_God",      unlimited_boost_mutator},
    {"gridiron",   "Ball_Football", "ball physics"},
    {"spike-rush", "Ball_Default"},
    {"knockout",   "",              "recharging boost"},
    {"other",      "Ball_Default"},
});
// clang-format on

constexpr auto clues = std::to_array<ModeClue>({
    {"GameEvent_Knockout", "knockout"},
    {"GameEvent_Tutorial", "training"},
    {"SpecialPickup_Football", "gridiron"},
    {"SpecialPickup_Rugby", "spike-rush"},
    {"GameEvent_Basketball", "hoops"},
    {"GameInfo_Basketball", "hoops"},
    {"_Hockey", "snow-day"},
    {"GameEvent_Breakout", "dropshot"},
    {"_GodBall", "heatseeker"},
    {"_godball", "heatseeker"},
    {"GameEvent_Items", "rumble"},
    {"GameEvent_Soccar", "soccar"},
    {"GameEvent_Season", "soccar"},
    {"GameEvent_FTE", "soccar"},
});

}  // namespace

std::span<const Mode> all_modes() {
  return modes;
}

const Mode& mode_named(std::string_view name) {
  for (const Mode& mode : modes) {
    if (mode.name == name) return mode;
  }
  return modes.back();
}

std::span<const ModeClue> mode_clues() {
  return clues;
}

}  // namespace runback::rocket_league
