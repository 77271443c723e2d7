#include "rocket_league/review/situation.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/match/match.hpp"
#include "rocket_league/moments/players.hpp"

namespace runback::rocket_league {

Situation situation_of(const PlayView& view, const Found& found) {
  const int frame = found.frames.first;
  const int team = team_at(view.match, found.player, frame);
  const Movement ball = view.ball(frame);
  Movement own;
  std::optional<Vec3> opponent;
  for (const PlayView::Car& car : view.cars(frame)) {
    if (car.player == found.player) own = static_cast<const Movement&>(car);
    const bool is_nearer = !opponent || glm::distance(car.location, ball.location) <
                                            glm::distance(*opponent, ball.location);
    if (car.team != team && is_nearer) opponent = car.location;
  }
  const auto part = [&](Vec3 value, float weight) {
    const float turned = team == 0 ? weight : -weight;
    // A small difference in height makes another play of it.
    return std::array{value.x * turned, value.y * turned, value.z * weight * 2};
  };
  return {{part(ball.location, 1), part(ball.velocity, 0.7F), part(own.location, 1),
           part(own.velocity, 0.5F), part(opponent.value_or(Vec3(0)), 0.4F)}};
}

Likeness likeness_of(const Situation& first, const Situation& second) {
  const auto distance = [&](float x_sign) {
    float squares = 0;
    for (std::size_t i = 0; i < first.parts.size(); ++i) {
      const auto &one = first.parts[i], &other = second.parts[i];
      const Vec3 apart(one[0] - x_sign * other[0], one[1] - other[1], one[2] - other[2]);
      squares += glm::dot(apart, apart);
    }
    return std::sqrt(squares);
  };
  const float plain = distance(1), mirrored = distance(-1);
  return {std::min(plain, mirrored), mirrored < plain};
}

}  // namespace runback::rocket_league
