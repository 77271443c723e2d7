#include "field.hpp"

#include <utility>
#include <vector>

#include "bodies.hpp"
#include "motion/geometry.hpp"

namespace runback::plugin {

using practice::Seat;

const practice::Writes& Field::tick(ServerWrapper& game, CarWrapper& player, ControllerInput& input,
                                    practice::Engine& engine, bool with_recorded_boost) {
  const std::vector<Player>& drivers = engine.playback().drivers();
  practice::Observation seen{from_game(input), {}, std::exchange(news_, {})};
  std::vector<CarWrapper> cars;
  for (Seat seat = 0; seat < drivers.size(); ++seat) {
    CarWrapper& car = cars.emplace_back(seat == engine.seat() ? player : bots_.car_for(game, seat));
    if (car.IsNull()) continue;
    seen.cars[seat] = {from_game(car.GetLocation()), from_game(car.GetVelocity()),
                       car.IsOnGround()};
  }
  BallWrapper ball = game.GetBall();
  if (!ball.IsNull() && game.IsInGoal(ball.GetLocation())) note_goal(ball.GetLocation());
  seen.scoring_team = std::exchange(scoring_team_, std::nullopt);

  const practice::Writes& writes = engine.tick(seen);
  write_body(ActorWrapper(ball.memory_address), writes.ball);
  for (Seat seat = 0; seat < drivers.size(); ++seat) {
    practice::CarWrite write = writes.cars[seat];
    if (seat == engine.seat() && !with_recorded_boost) write.boost.reset();
    join_team(game, cars[seat], drivers[seat].team);
    write_car(cars[seat], write);
    controls_[seat] = write.controls.value_or(practice::Controls{});
  }
  write_pads(game, writes);

  const practice::CarWrite& own = writes.cars[engine.seat()];
  if (own.controls) input = to_game(*own.controls);
  players_car_ = player.memory_address;
  ball_is_hidden_ = writes.ball.hidden;
  player_is_hidden_ = own.hidden;
  return writes;
}

void Field::steer(const CarWrapper& car, ControllerInput& input) const {
  if (const auto* bot = bots_.bot_in(car)) {
    input = to_game(bot->seat ? controls_[*bot->seat] : practice::Controls{});
  }
}

void Field::tidy_up(ServerWrapper& game, const CarWrapper& player) {
  bots_.stand_down();
  reset_pads(game);
  if (std::exchange(ball_is_hidden_, false)) {
    write_body(ActorWrapper(game.GetBall().memory_address), {RigidBody{{0, 0, 100}}});
  }
  if (std::exchange(player_is_hidden_, false)) write_car(player, {{RigidBody{{0, -2'000, 20}}}});
}

practice::CarNews* Field::news_of(const CarWrapper& car, Seat players_seat) {
  if (car.memory_address == players_car_) return &news_[players_seat];
  const auto* bot = bots_.bot_in(car);
  return bot != nullptr && bot->seat ? &news_[*bot->seat] : nullptr;
}

void Field::note_goal(const Vector& ball) {
  scoring_team_ = ball.Y > 0 ? 0 : 1;
}

void Field::learn_pad(ActorWrapper pad) {
  if (!pad.IsNull()) pads_[pad.memory_address] = from_game(pad.GetLocation());
}

void Field::reset_pads(ServerWrapper& game) const {
  game.ResetPickups();
  // In freeplay, ResetPickups can miss a pad.
  for (const auto& [address, location] : pads_) VehiclePickupWrapper(address).Respawn2();
}

void Field::write_pads(ServerWrapper& game, const practice::Writes& writes) const {
  constexpr float misplacement = 250;  // of an estimated pad; real ones lie further apart
  if (writes.reset_pads) reset_pads(game);
  for (const auto& [address, location] : pads_) {
    for (const practice::PadWrite& write : writes.pads) {
      const Vec3 apart = write.location - location;
      if (square(apart.x) + square(apart.y) > square(misplacement)) continue;
      if (write.available) {
        VehiclePickupWrapper(address).Respawn2();
      } else {
        VehiclePickupWrapper(address).SetPickedUp(1, CarWrapper(0));
      }
    }
  }
}

}  // namespace runback::plugin
