// The standard arena as triangles, generated from its dimensions. docs/app.md says how close it
// is to the game's own.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/bytes.hpp"
#include "runback/motion.hpp"

namespace runback::rocket_league {

/// Each triangle's normal, by the right-hand rule, points into the arena.
struct Mesh {
  std::vector<Vec3> vertices;
  std::vector<std::array<std::int32_t, 3>> triangles;
};

/// The floor and the ceiling are never part of it. RocketSim adds those, and the flat side walls.
enum class SideWalls : bool { left_out, included };
Mesh standard_arena_mesh(SideWalls side_walls);

/// In RocketSim's format for collision meshes.
Buffer to_collision_file(const Mesh& mesh);
/// Throws an Error unless the bytes are such a file.
void require_collision_file(Bytes file);

}  // namespace runback::rocket_league
