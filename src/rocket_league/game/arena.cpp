#include "rocket_league/game/arena.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/intrinsics.hpp"
#include "core/text.hpp"

namespace runback::rocket_league {
namespace {

constexpr auto pads = std::to_array<StandardPad>({
    {0, -4240, false},     {-1792, -4184, false}, {1792, -4184, false},  {-3072, -4096, true},
    {3072, -4096, true},   {-940, -3308, false},  {940, -3308, false},   {0, -2816, false},
    {-3584, -2484, false}, {3584, -2484, false},  {-1788, -2300, false}, {1788, -2300, false},
    {-2048, -1036, false}, {0, -1024, false},     {2048, -1036, false},  {-3584, 0, true},
    {-1024, 0, false},     {1024, 0, false},      {3584, 0, true},       {-2048, 1036, false},
    {0, 1024, false},      {2048, 1036, false},   {-1788, 2300, false},  {1788, 2300, false},
    {-3584, 2484, false},  {3584, 2484, false},   {0, 2816, false},      {-940, 3308, false},
    {940, 3308, false},    {-3072, 4096, true},   {3072, 4096, true},    {-1792, 4184, false},
    {1792, 4184, false},   {0, 4240, false},
});

constexpr float sqrt3 = std::numbers::sqrt3_v<float>;
constexpr float diagonal = 1 / std::numbers::sqrt2_v<float>;

constexpr Arena standard{.name = "standard",
                         .side = {1, 0, 4096},
                         .slant = {1, 1, 8064, diagonal},
                         .half_length = 5120,
                         .height = 2044,
                         .floor_curve = 256,
                         .ceiling_curve = 512,
                         .corner_curve = 800,
                         .corner_cut = 70,
                         .goal = Arena::Goal{.half_width = 893, .height = 643, .depth = 880},
                         .has_standard_pads = true};

// These two are fitted to where cars drive in real replays.
constexpr Arena hoops{.name = "hoops",
                      .side = {1, 0, 2967},
                      .slant = {1, 1, 5782, diagonal},
                      .half_length = 3581,
                      .height = 1820,
                      .floor_curve = 200,
                      .ceiling_curve = 200,
                      .corner_curve = 550,
                      .corner_cut = 50,
                      .hoop = Arena::Hoop{.y = 2969, .radius = 655, .height = 364}};

// A regular hexagon with a corner on the halfway line, so its side is the next quarter's slant.
constexpr Arena dropshot{.name = "dropshot",
                         .side = {sqrt3, -1, 2 * 4592, 0.5F},
                         .slant = {sqrt3, 1, 2 * 4592, 0.5F},
                         .half_length = 4592,
                         .height = 2024,
                         .floor_curve = 310,
                         .ceiling_curve = 550,
                         .corner_curve = 1480,
                         .corner_cut = 230,
                         .tile_width = 768};

struct Map {
  std::string_view title;
  const Arena* arena;
  std::array<std::string_view, 6> files;  // of its variants
};

// Names that look alike can differ in shape: Wasteland_P, NeoTokyo_P and ARC_P are the first
// versions of those maps, which were not standard. So a map is known only by its whole name.
// clang-format off
constexpr auto maps = std::to_array<Map>({
    {"Starbase ARC", &standard, {"ARC_Darc_P", "ARC_Standard_P"}},
    {"Salty Shores", &standard, {"Beach_P", "Beach_Night_P", "Beach_Night_GRS_P"}},
    {"Forbidden Temple", &standard, {"CHN_Stadium_P", "CHN_Stadium_Day_P", "FNI_Stadium_P"}},
    {"Champions Field", &standard, {"CS_P", "CS_Day_P", "BB_P", "Swoosh_P"}},
    {"Rivals Arena", &standard, {"CS_HW_P"}},
    {"Mannfield", &standard,
     {"EuroStadium_P", "EuroStadium_Dusk_P", "EuroStadium_Night_P", "EuroStadium_Rainy_P", "EuroStadium_SnowNight_P"}},
    {"Farmstead", &standard,
     {"Farm_P", "Farm_GRS_P", "Farm_HW_P", "Farm_Night_P", "Farm_UpsideDown_P"}},
    {"Estadio Vida", &standard, {"FF_Dusk_P"}},
    {"Boostfield Mall", &standard, {"Mall_Day_P"}},
    {"Neon Fields", &standard, {"Music_P"}},
    {"Neo Tokyo", &standard,
     {"NeoTokyo_Standard_P", "NeoTokyo_Arcade_P", "NeoTokyo_Hax_P", "NeoTokyo_Toon_P"}},
    {"Deadeye Canyon", &standard, {"Outlaw_P", "Outlaw_Oasis_P"}},
    {"Parc de Paris", &standard, {"Paname_Dusk_P"}},
    {"Beckwith Park", &standard,
     {"Park_P", "Park_Bman_P", "Park_Night_P", "Park_Rainy_P", "Park_Snowy_P"}},
    {"DFH Stadium", &standard,
     {"Stadium_P", "Stadium_10A_P", "Stadium_Day_P", "Stadium_Foggy_P", "Stadium_Race_Day_P", "Stadium_Winter_P"}},
    {"Sovereign Heights", &standard, {"Street_P"}},
    {"Urban Central", &standard,
     {"TrainStation_P", "TrainStation_Dawn_P", "TrainStation_Night_P", "Haunted_TrainStation_P"}},
    {"Futura Garden", &standard, {"UF_Day_P", "UF_Night_P"}},
    {"AquaDome", &standard, {"Underwater_P", "Underwater_GRS_P"}},
    {"Utopia Coliseum", &standard,
     {"UtopiaStadium_P", "UtopiaStadium_Dusk_P", "UtopiaStadium_Lux_P", "UtopiaStadium_Snow_P"}},
    {"Wasteland", &standard, {"Wasteland_S_P", "Wasteland_GRS_P", "Wasteland_Night_S_P"}},
    {"Drift Woods", &standard, {"Woods_P", "Woods_Forest_P", "Woods_Night_P"}},
    {"Dunk House", &hoops, {"HoopsStadium_P"}},
    {"The Block", &hoops, {"HoopsStreet_P"}},
    {"Core 707", &dropshot, {"ShatterShot_P"}},
    {"ARCtagon", nullptr, {"ARC_P"}},
    {"Tokyo Underpass", nullptr, {"NeoTokyo_P"}},
    {"Badlands", nullptr, {"Wasteland_P", "Wasteland_Night_P"}},
    {"Throwback Stadium", nullptr, {"ThrowbackStadium_P"}},
    {"Pillars", nullptr, {"Labs_CirclePillars_P"}},
    {"Double Goal", nullptr, {"Labs_DoubleGoal_P"}},
    {"Hourglass", nullptr, {"Labs_PillarGlass_P"}},
    {"Quadron", nullptr, {"KO_Quadron_P"}},
});
// clang-format on

const Map* map_named(std::string_view name) {
  for (const Map& map : maps) {
    for (const std::string_view file : map.files) {
      if (!file.empty() && equal_ignoring_ascii_case(file, name)) return &map;
    }
  }
  return nullptr;
}

/// The nearest part of a boundary, seen from inside.
struct Surface {
  float distance;
  Vec3 normal;
};

/// The boundary that two surfaces make when a curve of this radius joins them.
Surface joined(const Surface& a, const Surface& b, float radius) {
  const float cosine = glm::dot(a.normal, b.normal);
  const float into_a = radius - a.distance;
  const float into_b = radius - b.distance;
  const float along_a = into_a - cosine * into_b;
  const float along_b = into_b - cosine * into_a;
  if (along_a <= 0 || along_b <= 0) return a.distance < b.distance ? a : b;
  const Vec3 to_centre = (a.normal * along_a + b.normal * along_b) / (1 - cosine * cosine);
  const float length = glm::length(to_centre);
  return {radius - length, to_centre / length};
}

Surface surface_of(const Arena::Wall& wall, Vec3 point) {
  return {wall.distance(point.x, point.y), {-wall.a * wall.scale, -wall.b * wall.scale, 0}};
}

/// For a point with x and y not negative.
Surface nearest_surface(Vec3 point, const Arena& arena) {
  const Surface floor{point.z, {0, 0, 1}};
  if (const auto& goal = arena.goal) {
    if (point.y > arena.half_length + wheel_reach) {
      const Surface back{arena.half_length + goal->depth - point.y, {0, -1, 0}};
      const Surface side{goal->half_width - point.x, {-1, 0, 0}};
      const Surface roof{goal->height - point.z, {0, 0, -1}};
      const Surface shell =
          joined(back, point.z < goal->height / 2 ? floor : roof, arena.floor_curve);
      return side.distance < shell.distance ? side : shell;
    }
    if (point.x < goal->half_width && point.z < goal->height) return floor;
  }

  const Surface side = surface_of(arena.side, point);
  const Surface back{arena.half_length - point.y, {0, -1, 0}};
  const Surface wall = joined(side.distance < back.distance ? side : back,
                              surface_of(arena.slant, point), arena.corner_curve);
  if (point.z < arena.height / 2) return joined(wall, floor, arena.floor_curve);
  return joined(wall, {arena.height - point.z, {0, 0, -1}}, arena.ceiling_curve);
}

glm::vec2 crossing(const Arena::Wall& one, const Arena::Wall& other) {
  return glm::vec2(one.c * other.b - one.b * other.c, one.a * other.c - one.c * other.a) /
         (one.a * other.b - one.b * other.a);
}

}  // namespace

const Arena& standard_arena() {
  return standard;
}

const Arena* arena_of(std::string_view map) {
  const Map* known = map_named(map);
  return known != nullptr ? known->arena : nullptr;
}

std::string title_of_map(std::string_view map) {
  if (const Map* known = map_named(map)) return std::string(known->title);
  if (map.ends_with("_P") || map.ends_with("_p")) map.remove_suffix(2);
  std::string title(map);
  std::ranges::replace(title, '_', ' ');
  return title;
}

std::vector<glm::vec2> half_outline(const Arena& arena) {
  std::vector<glm::vec2> corners{crossing(arena.side, arena.slant),
                                 crossing(arena.slant, {0, 1, arena.half_length})};
  if (corners.front().y > 1) corners.insert(corners.begin(), crossing(arena.side, {0, 1, 0}));
  for (std::size_t index = corners.size(); index-- > 0;) {
    corners.push_back(corners[index] * glm::vec2(-1, 1));
  }
  return corners;
}

std::vector<glm::vec2> half_of_tiles(const Arena& arena) {
  constexpr int rows = 7;
  constexpr int in_first_row = 13;
  constexpr float first_row = 128;
  std::vector<glm::vec2> centres;
  for (int row = 0; arena.tile_width && row < rows; ++row) {
    const int count = in_first_row - row;
    for (int tile = 0; tile < count; ++tile) {
      centres.emplace_back(*arena.tile_width * static_cast<float>(2 * tile + 1 - count) / 2,
                           first_row + *arena.tile_width * sqrt3 / 2 * static_cast<float>(row));
    }
  }
  return centres;
}

std::optional<float> third_line_of(const Arena* arena) {
  if (arena == nullptr) return std::nullopt;
  return std::round(arena->half_length / 3);
}

std::span<const StandardPad, standard_pad_count> standard_pads() {
  return pads;
}

RUNBACK_FLATTEN bool is_on_wall(Vec3 location, Vec3 up, const Arena& arena) {
  constexpr float curve_error = 15;  // the real curves are not quite circles
  const Vec3 point(std::abs(location.x), std::abs(location.y), location.z);
  const Vec3 mirror(std::copysign(1.0F, location.x), std::copysign(1.0F, location.y), 1);
  up *= mirror;
  if (std::max(up.x, up.y) > 0.55F) return false;  // its roof points outwards

  const Surface surface = nearest_surface(point, arena);
  if (std::abs(surface.distance) > wheel_reach + curve_error || surface.normal.z == 1) return false;
  return glm::dot(up, surface.normal) > 0.85F;
}

}  // namespace runback::rocket_league
