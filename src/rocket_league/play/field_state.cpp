#include "rocket_league/play/field_state.hpp"

namespace runback::rocket_league {

bool knows_danger(const Match& match) {
  return knows_danger(match.mode->name, match.arena, match.mutators) &&
         !match.unknown.has_any(Fact::motion);
}

std::optional<FieldState> field_state_on(const Match& match, const States& states, int frame) {
  const BallTrack* ball = match.ball_at(frame);
  if (ball == nullptr || match.timeline.board(frame).phase != Phase::play) return std::nullopt;
  FieldState state{states.balls.at(*ball, frame)};
  state.cars.reserve(match.players.size());
  for (const CarTrack& car : match.car_tracks) {
    if (!car.frames.contains(frame)) continue;
    const std::optional<float> boost = states.cars.boost_in(states.cars.row(car, frame));
    state.cars.push_back(
        {states.cars.at(car, frame), car.team, boost.value_or(FieldState::Car::usual_boost)});
  }
  return state;
}

std::optional<Danger> danger_on(const Match& match, const States& states, int frame) {
  const auto state = knows_danger(match) ? field_state_on(match, states, frame) : std::nullopt;
  return state ? std::optional(danger_in(*state)) : std::nullopt;
}

std::optional<float> chance_after(const Match& match, const Touch& touch) {
  if (!knows_danger(match)) return std::nullopt;
  const States states(match, {touch.frame, touch.frame + 1}, Gaps::from_past);
  std::optional<FieldState> state = field_state_on(match, states, touch.frame);
  if (!state) return std::nullopt;
  state->ball.location = touch.ball.location;
  state->ball.velocity = touch.ball.velocity;
  return danger_in(*state).of(touch.team);
}

}  // namespace runback::rocket_league
