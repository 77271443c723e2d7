// Every car body collides as one of six boxes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "runback/motion.hpp"

namespace runback::rocket_league {

/// In the car's own axes: forward, right and up.
struct Hitbox {
  std::string_view name;
  Vec3 size;
  Vec3 centre;
};

// RocketSim's figures, which reproduce the game's inertia. The game reports slightly other sizes.
// clang-format off
inline constexpr Hitbox octane_hitbox  {"octane",   {120.507F, 86.6994F, 38.6591F}, {13.8757F, 0, 20.755F}};
inline constexpr Hitbox dominus_hitbox {"dominus",  {130.427F, 85.7799F, 33.8F},    {9,        0, 15.75F}};
inline constexpr Hitbox plank_hitbox   {"plank",    {131.32F,  87.1704F, 31.8944F}, {9.00857F, 0, 12.0942F}};
inline constexpr Hitbox breakout_hitbox{"breakout", {133.992F, 83.021F,  32.8F},    {12.5F,    0, 11.75F}};
inline constexpr Hitbox hybrid_hitbox  {"hybrid",   {129.519F, 84.6879F, 36.6591F}, {13.8757F, 0, 20.755F}};
inline constexpr Hitbox merc_hitbox    {"merc",     {123.22F,  79.2103F, 44.1591F}, {11.3757F, 0, 21.505F}};
// clang-format on

/// From a point to the surface of the car's box, or 0 inside it.
float distance_to_hitbox(const RigidBody& car, const Hitbox& hitbox, Vec3 point);

/// By the product id of the body in a player's loadout. Null for a body that we do not know.
const Hitbox* hitbox_of(std::uint32_t body);
std::optional<std::string_view> hitbox_name(std::optional<std::uint32_t> body);

}  // namespace runback::rocket_league
