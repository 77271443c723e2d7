#include "rocket_league/page/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>
#include <vector>

#include "core/format.hpp"

namespace runback::rocket_league {
namespace {

/// The half outline of a rectangle under the play. Only cars that drive on the level count, at
/// any height: Knockout has raised platforms, and throws cars far beyond them.
std::vector<glm::vec2> floor_under(const Scenario& scenario) {
  constexpr float margin = 200;
  glm::vec2 reach(2'000);
  const auto cover = [&](Vec3 place) { reach = glm::max(reach, glm::abs(glm::vec2(place))); };
  for (const Scenario::Pad& pad : scenario.pads) cover(pad.location);
  for (const Scenario::Frame& frame : scenario.frames) {
    for (const Scenario::Ball& ball : frame.balls) cover(ball.location);
    for (const Scenario::Car& car : frame.cars) {
      if (up_of(car.rotation).z > 0.99F && std::abs(car.velocity.z) < resting_speed)
        cover(car.location);
    }
  }
  reach = glm::min(reach + margin, largest_cell);
  return {{reach.x, 0}, reach, {-reach.x, reach.y}, {-reach.x, 0}};
}

void write_points(JsonWriter& json, const std::vector<glm::vec2>& points) {
  json.array(points, [&](glm::vec2 point) {
    json.array(std::array{std::lround(point.x), std::lround(point.y)});
  });
}

/// What the mode has and the page lacks, for the viewer to say.
std::string not_drawn(const Scenario& scenario, const Arena* arena) {
  std::vector<std::string_view> notes;
  if (arena == nullptr)
    notes.emplace_back("This map's shape is unknown, so no walls or goals are drawn");
  if (arena != nullptr && arena->tile_width)
    notes.emplace_back("The damage to the tiles is not drawn");
  if (scenario.mode == "gridiron") {
    notes.emplace_back("The ball is drawn round");
  } else if (std::ranges::find(scenario.mutators, "items") != scenario.mutators.end()) {
    notes.emplace_back("Power-ups are not drawn");
  }
  return joined(notes, ". ");
}

}  // namespace

void write_field(JsonWriter& json, const Scenario& scenario) {
  const Arena* arena = arena_of(scenario.map);
  json.object([&] {
    write_points(json.key("half_outline"),
                 arena != nullptr ? half_outline(*arena) : floor_under(scenario));
    json.member("not_drawn", not_drawn(scenario, arena));
    if (arena == nullptr) return;
    json.member("height", arena->height);
    json.member("ramp", arena->floor_curve);
    if (const auto& goal = arena->goal) {
      json.key("goal").object([&] {
        json.member("half_width", goal->half_width);
        json.member("height", goal->height);
        json.member("depth", goal->depth);
      });
    }
    if (const auto& hoop = arena->hoop) {
      json.key("hoop").object([&] {
        json.member("y", hoop->y);
        json.member("radius", hoop->radius);
        json.member("height", hoop->height);
      });
    }
    if (arena->tile_width) {
      json.key("tiles").object([&] {
        json.member("radius", *arena->tile_width / std::numbers::sqrt3_v<float>);
        write_points(json.key("centres"), half_of_tiles(*arena));
      });
    }
  });
}

}  // namespace runback::rocket_league
