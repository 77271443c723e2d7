#include "rocket_league/page/charts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

#include "rocket_league/page/field.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

constexpr float cell_size = 400;
constexpr float seconds_to_a_point = 2;

/// Where and with how much boost one player was.
struct Presence {
  struct Mean {
    float sum = 0;
    int count = 0;
  };

  std::map<std::pair<long, long>, int> frames_by_cell;
  std::map<long, Mean> boost_by_point;
};

std::vector<Presence> presences_in(const Match& match, const CarTable& cars) {
  const Timeline& timeline = match.timeline;
  std::vector<Presence> presences(match.players.size());
  float played = 0;
  for (int frame = 1; frame < timeline.size(); ++frame) {
    if (timeline.board(frame).phase != Phase::play || timeline.starts_scene(frame)) continue;
    played += timeline.time(frame) - timeline.time(frame - 1);
    for (const Player& player : match.players) {
      const CarTrack* car = match.car_of(player.id, frame);
      if (car == nullptr) continue;
      Presence& own = presences[static_cast<std::size_t>(player.id)];
      const Vec3 cell = cars.at(*car, frame).location / cell_size;
      ++own.frames_by_cell[{std::lround(cell.x), std::lround(cell.y)}];
      if (const auto boost = cars.boost_in(cars.row(*car, frame))) {
        Presence::Mean& mean = own.boost_by_point[std::lround(played / seconds_to_a_point)];
        mean = {mean.sum + *boost, mean.count + 1};
      }
    }
  }
  return presences;
}

}  // namespace

void write_charts(JsonWriter& json, const Match& match) {
  const Play play(match);
  // Where the map is not known, the floor reaches as far as the touches do.
  Scenario outline{.map = match.label.map};
  for (const Touch& touch : play.touches) outline.pads.push_back({.location = touch.ball.location});
  write_field(json.key("field"), outline);
  json.key("shots").objects(shots_in(match, play), [&](const Shot& shot) {
    json.member("frame", shot.touch.frame);
    json.member("player", shot.touch.player);
    json.member("team", shot.touch.team);
    json.member("x", std::lround(shot.touch.ball.location.x));
    json.member("y", std::lround(shot.touch.ball.location.y));
    json.member("credited", shot.credit_frame.has_value());
    json.member("outcome", Shot::outcomes[shot.outcome]);
  });
  json.member(
      "counted_shots",
      std::transform_reduce(match.score_lines.begin(), match.score_lines.end(), std::int64_t{0},
                            std::plus(), [](const ScoreLine& line) { return line.shots; }));
  json.member("cell_size", cell_size);
  json.key("presences").objects(presences_in(match, play.states.cars), [&](const Presence& own) {
    json.key("cells").array(own.frames_by_cell, [&](const auto& cell) {
      json.array(std::array{cell.first.first, cell.first.second, long{cell.second}});
    });
    json.key("boost").array(own.boost_by_point, [&](const auto& point) {
      const auto& [sum, count] = point.second;
      json.array(std::array{static_cast<float>(point.first) * seconds_to_a_point,
                            std::round(sum / static_cast<float>(count))});
    });
  });
}

}  // namespace runback::rocket_league
