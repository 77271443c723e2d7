#include "rocket_league/engine/variation.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/engine/aim.hpp"
#include "rocket_league/engine/dice.hpp"
#include "rocket_league/game/flight.hpp"

namespace runback::practice {
namespace {

// The largest changes, in each direction.
constexpr float most_start_seconds = 0.25F;
constexpr float most_shift = 100;
constexpr float most_turn = 0.14F;
constexpr float most_boost = 12;
/// Of the ball's place when the player is to meet it.
constexpr float most_ball_shift = 60;

/// A start stays as good as it was: on the ground, and in time for the ball.
Tick varied_start(const Playback& playback, Seat seat, Tick start, Tick ball_free_at, float amount,
                  Dice& dice) {
  constexpr Tick time_to_react = 3 * ticks_per_second / 5;
  const Tick other =
      start +
      static_cast<Tick>(std::lround(dice.within(amount * most_start_seconds) * ticks_per_second));
  const auto car = playback.car(seat, other);
  const bool is_good = other >= 0 && other + time_to_react < ball_free_at && car &&
                       car->state.on_ground &&
                       playback.next_touch(seat, other) == playback.next_touch(seat, start);
  return is_good ? other : start;
}

/// After the others' last touch, since their cars would miss a ball that is elsewhere.
std::optional<Variation::BallChange> varied_ball(const Playback& playback, Seat seat, Tick start,
                                                 Tick ball_free_at, float amount, Dice& dice) {
  constexpr Tick clear_of_car = 16;
  constexpr Tick shortest_flight = ticks_per_second / 4;
  const auto touch = playback.last_touch_by_others(seat, start, ball_free_at);
  const Tick tick = touch ? *touch + clear_of_car : start;
  std::optional<RigidBody> ball = playback.ball(tick);
  if (!ball || tick + shortest_flight > ball_free_at) return std::nullopt;

  const float most = most_ball_shift / seconds_in(ball_free_at - tick);
  const Variation::BallChange change{tick,
                                     {dice.within(amount * most), dice.within(amount * most), 0}};
  if (aim_of(playback, seat) != Aim::defend) return change;
  // A shot must stay a shot.
  ball->velocity += change.velocity;
  constexpr float seconds_ahead = 4;
  const int attackers = 1 - playback.drivers()[seat].team;
  return heads_into_goal(*ball, attackers, &playback.arena(), seconds_ahead) ? std::optional(change)
                                                                             : std::nullopt;
}

}  // namespace

RigidBody Variation::applied_to(RigidBody car) const {
  if (turn == 0 && shift == Vec3{0}) return car;
  const Quat turning = glm::angleAxis(turn, Vec3{0, 0, 1});
  return {car.location + shift, turning * car.rotation, turning * car.velocity,
          turning * car.angular_velocity};
}

Variation draw_variation(const Playback& playback, Seat seat, Tick start, Tick ball_free_at,
                         float amount, std::uint32_t seed) {
  Dice dice(seed);
  Variation variation{start, dice.coin()};
  // In a match, every kickoff from one spot is the same.
  if (amount <= 0 || aim_of(playback, seat) == Aim::kickoff) return variation;
  variation.start = varied_start(playback, seat, start, ball_free_at, amount, dice);
  variation.ball = varied_ball(playback, seat, variation.start, ball_free_at, amount, dice);

  const auto car = playback.car(seat, variation.start);
  if (!car) return variation;
  // An empty tank is what such a drill is about.
  if (car->state.boost > most_boost) variation.boost = dice.within(amount * most_boost);
  const Vec3 shift{dice.within(amount * most_shift), dice.within(amount * most_shift), 0};
  if (rocket_league::is_on_floor(car->body) &&
      is_in_open_space(car->body.location + shift, playback.arena())) {
    variation.shift = shift;
    variation.turn = dice.within(amount * most_turn);
  }
  return variation;
}

}  // namespace runback::practice
