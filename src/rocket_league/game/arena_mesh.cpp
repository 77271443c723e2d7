// One quarter is made of strips between rows of points, and then mirrored. Neighbouring strips must
// share their points, or else a ball would catch on the edge between them.

#include "rocket_league/game/arena_mesh.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <tuple>

#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "rocket_league/game/arena.hpp"

namespace runback::rocket_league {
namespace {

using Vec2 = glm::vec2;
using Points = std::vector<Vec3>;

// What the mesh needs beyond the Arena. bench/arena.py fits most of these to recorded bounces.
constexpr float back_ramp = 160;  // the radius of the curve from the floor to a back wall
constexpr float corner_radius = 880;
constexpr float post_x = 896;
constexpr float crossbar_z = 640;
constexpr float post_bevel = 8;
constexpr float goal_curve = 96;  // between the goal's sides and its floor, back and roof
constexpr float goal_back = 240;  // the radius of the curve that closes the goal
constexpr float level_goal_depth = 224;
constexpr float ramp_shrinks_from = 1'344;  // in x, towards the post
constexpr float ramp_shrinks_to = 960;

/// A ball leaves the game's curves in a few distinct directions, so they have flat facets too.
constexpr int facets = 8;
constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
constexpr float uu_per_file_unit = 50;

Vec2 direction_at(float angle) {
  return {std::cos(angle), std::sin(angle)};
}

float share_of(int step) {
  return static_cast<float>(step) / facets;
}

/// A place on the walls, seen from above.
struct Station {
  Vec2 place;
  Vec2 outwards;
  float ramp = 0;
};

void add_corner(std::vector<Station>& stations, Vec2 corner, float first_angle, float first_ramp,
                float last_ramp) {
  constexpr float turn = quarter_turn / 2;
  const Vec2 centre =
      corner - direction_at(first_angle + turn / 2) * corner_radius / std::cos(turn / 2);
  for (int step = 0; step <= facets; ++step) {
    const Vec2 outwards = direction_at(first_angle + turn * share_of(step));
    stations.push_back(
        {centre + outwards * corner_radius, outwards,
         std::lerp(first_ramp, last_ramp, glm::smoothstep(0.F, 1.F, share_of(step)))});
  }
}

/// From the halfway line to the post.
std::vector<Station> wall_stations(const Arena& arena) {
  const float side = arena.side.c, back = arena.half_length, slant = arena.slant.c;
  std::vector<Station> stations{{{side, 0}, {1, 0}, arena.floor_curve}};
  add_corner(stations, {side, slant - side}, 0, arena.floor_curve, arena.floor_curve);
  add_corner(stations, {slant - back, back}, quarter_turn / 2, arena.floor_curve, back_ramp);
  for (int step = 0; step <= facets; ++step) {
    stations.push_back(
        {{std::lerp(ramp_shrinks_from, ramp_shrinks_to, share_of(step)), back},
         {0, 1},
         std::lerp(back_ramp, goal_curve, glm::smoothstep(0.F, 1.F, share_of(step)))});
  }
  stations.push_back({{post_x + post_bevel, back}, {0, 1}, goal_curve});
  return stations;
}

/// From the level surface at `z` to the wall. A negative rise hangs from the ceiling.
Points curve_at(const Station& station, float z, float rise) {
  Points points;
  for (int step = 0; step <= facets; ++step) {
    const Vec2 turn = direction_at(quarter_turn * share_of(step));
    points.emplace_back(station.place - station.outwards * std::abs(rise) * (1 - turn.y),
                        z + rise * (1 - turn.x));
  }
  return points;
}

/// Up the post, and along the crossbar to its middle.
Points mouth_edge(float outwards, float y) {
  Points points{{post_x + outwards, y, goal_curve}};
  for (int step = 0; step <= facets; ++step) {
    const Vec2 turn = direction_at(quarter_turn * share_of(step)) * (goal_curve + outwards);
    points.emplace_back(post_x - goal_curve + turn.x, y, crossbar_z - goal_curve + turn.y);
  }
  points.emplace_back(0, y, crossbar_z + outwards);
  return points;
}

class QuarterBuilder {
 public:
  explicit QuarterBuilder(SideWalls side_walls) {
    add_walls(side_walls);
    add_goal_mouth();
    add_goal();
  }

  Mesh whole() const {
    Mesh mesh;
    std::map<std::tuple<long, long, long>, std::int32_t> indexes;
    const auto index_of = [&](Vec3 point) {
      const Vec3 fine = point * 8.0F;
      const auto [known, is_new] =
          indexes.try_emplace({std::lround(fine.x), std::lround(fine.y), std::lround(fine.z)},
                              static_cast<std::int32_t>(mesh.vertices.size()));
      if (is_new) mesh.vertices.push_back(point);
      return known->second;
    };
    for (const Vec3 mirror : {Vec3{1, 1, 1}, Vec3{-1, 1, 1}, Vec3{1, -1, 1}, Vec3{-1, -1, 1}}) {
      for (const auto& [a, b, c] : triangles_) {
        auto& corners = mesh.triangles.emplace_back(
            std::array{index_of(a * mirror), index_of(b * mirror), index_of(c * mirror)});
        if (mirror.x != mirror.y) std::swap(corners[1], corners[2]);
      }
    }
    return mesh;
  }

 private:
  /// It faces the side from which `inside` sees it.
  void add_triangle(Vec3 a, Vec3 b, Vec3 c, Vec3 inside) {
    const Vec3 normal = glm::cross(b - a, c - a);
    if (glm::length(normal) < 1) return;
    triangles_.push_back(glm::dot(normal, inside - a) > 0 ? std::array{a, b, c}
                                                          : std::array{a, c, b});
  }

  void add_strip(const Points& from, const Points& to, Vec3 inside) {
    for (std::size_t i = 1; i < from.size(); ++i) {
      add_triangle(from[i - 1], from[i], to[i], inside);
      add_triangle(from[i - 1], to[i], to[i - 1], inside);
    }
  }

  float top_of_wall() const { return arena_.height + ceiling_gap - arena_.ceiling_curve; }

  Points wall_at(const Station& station) const {
    return {Vec3(station.place, station.ramp), Vec3(station.place, crossbar_z - goal_curve),
            Vec3(station.place, top_of_wall())};
  }

  void add_walls(SideWalls side_walls) {
    std::vector<Station> stations = wall_stations(arena_);
    for (std::size_t i = 1; i < stations.size(); ++i) {
      const Station &from = stations[i - 1], &to = stations[i];
      add_strip(curve_at(from, 0, from.ramp), curve_at(to, 0, to.ramp), over_field);
      if (i == 1 && side_walls == SideWalls::left_out) continue;
      add_strip(wall_at(from), wall_at(to), over_field);
    }
    const Points edge = mouth_edge(post_bevel, arena_.half_length);
    for (std::size_t i = 2; i < edge.size(); ++i) stations.push_back({Vec2(edge[i]), {0, 1}});
    const auto ceiling_at = [&](const Station& station) {
      return curve_at(station, arena_.height + ceiling_gap, -arena_.ceiling_curve);
    };
    for (std::size_t i = 1; i < stations.size(); ++i)
      add_strip(ceiling_at(stations[i - 1]), ceiling_at(stations[i]), over_field);
  }

  /// The bevelled post and crossbar, the wall above them, and the ramp around the post's foot.
  void add_goal_mouth() {
    const float back = arena_.half_length;
    const Vec3 in_mouth{0, back - 300, crossbar_z / 2};
    Points outer = mouth_edge(post_bevel, back);
    add_strip(outer, mouth_edge(0, back + post_bevel), in_mouth);
    outer.erase(outer.begin());
    Points above = outer;
    for (Vec3& point : above) point.z = top_of_wall();
    add_strip(outer, above, in_mouth);

    const auto foot = [&](int step) {
      const bool is_inner = step > facets / 2;
      const Vec2 place =
          is_inner ? Vec2(post_x, back + post_bevel) : Vec2(post_x + post_bevel, back);
      const float turned = share_of(is_inner ? step - 1 : step);
      return curve_at({place, direction_at(quarter_turn * (1 - turned))}, 0, goal_curve);
    };
    for (int step = 0; step <= facets; ++step) add_strip(foot(step), foot(step + 1), in_mouth);
  }

  /// The goal from the side, as places and outward directions in y and z: from the crossbar, round
  /// the back, to the goal line.
  std::vector<Station> goal_profile() const {
    const float mouth = arena_.half_length + post_bevel;
    const float level_end = arena_.half_length + level_goal_depth;
    const float back = arena_.half_length + arena_.goal.value_or(Arena::Goal{}).depth;
    const Vec2 centre{back - goal_back, arena_.floor_curve};
    std::vector<Station> profile{{{mouth, crossbar_z}, {0, 1}}, {{level_end, crossbar_z}, {0, 1}}};
    // The roof slopes down to meet the curve.
    for (int step = facets - 2; step >= -facets; --step) {
      const Vec2 outwards = direction_at(quarter_turn * share_of(step));
      profile.push_back({centre + outwards * goal_back, outwards});
    }
    profile.push_back({{level_end, 0}, {0, -1}});
    profile.push_back({{mouth, 0}, {0, -1}});
    return profile;
  }

  void add_goal() {
    const Vec3 in_goal{0, arena_.half_length + 400, crossbar_z / 2};
    const auto ring = [profile = goal_profile()](float x, float inset) {
      Points points;
      for (const Station& each : profile)
        points.emplace_back(x, each.place - each.outwards * inset);
      return points;
    };
    Points last = ring(post_x - goal_curve, 0);
    // Without the level floor.
    add_strip(Points(last.begin(), last.end() - 1), ring(0, 0), in_goal);
    for (int step = 1; step <= facets; ++step) {
      const Vec2 turn = direction_at(quarter_turn * share_of(step));
      Points next = ring(post_x - goal_curve * (1 - turn.y), goal_curve * (1 - turn.x));
      add_strip(last, next, in_goal);
      last = std::move(next);
    }
    for (std::size_t i = 2; i < last.size(); ++i)
      add_triangle(last.front(), last[i - 1], last[i], in_goal);
  }

  /// The ceiling is this much above the height at which cars are seen to touch it.
  static constexpr float ceiling_gap = 4;
  static constexpr Vec3 over_field{0, 0, 1'000};

  const Arena& arena_ = standard_arena();
  std::vector<std::array<Vec3, 3>> triangles_;
};

}  // namespace

Mesh standard_arena_mesh(SideWalls side_walls) {
  return QuarterBuilder(side_walls).whole();
}

Buffer to_collision_file(const Mesh& mesh) {
  Buffer file;
  append(file, static_cast<std::int32_t>(mesh.triangles.size()));
  append(file, static_cast<std::int32_t>(mesh.vertices.size()));
  for (const auto& corners : mesh.triangles) {
    for (const std::int32_t index : corners) append(file, index);
  }
  for (const Vec3 vertex : mesh.vertices) {
    for (int axis = 0; axis < 3; ++axis) append(file, vertex[axis] / uu_per_file_unit);
  }
  return file;
}

void require_collision_file(Bytes file) {
  constexpr std::size_t heading = 2 * sizeof(std::int32_t);
  constexpr std::uint64_t row = 3 * sizeof(float);
  constexpr std::uint32_t most = 1'000'000;
  ByteReader in(file);
  const auto triangles = file.size() >= heading ? in.read<std::uint32_t>() : 0;
  const auto vertices = file.size() >= heading ? in.read<std::uint32_t>() : 0;
  if (triangles == 0 || std::max(triangles, vertices) > most ||
      in.remaining() != row * triangles + row * vertices) {
    fail("not a collision mesh: its size does not fit its counts of triangles and vertices");
  }
  for (std::uint32_t i = 0; i < 3 * triangles; ++i) {
    if (in.read<std::uint32_t>() >= vertices) fail("a triangle of the mesh has no such vertex");
  }
  constexpr float farthest = 100'000 / uu_per_file_unit;
  while (in.remaining() > 0) {
    const auto value = in.read<float>();
    if (std::isnan(value) || std::abs(value) > farthest)
      fail("a vertex of the mesh lies far outside any arena");
  }
}

}  // namespace runback::rocket_league
