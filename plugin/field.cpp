#include "field.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "bodies.hpp"
#include "core/only_if.hpp"

namespace runback::plugin {

using practice::Seat;

const practice::Writes& Field::tick(ServerWrapper& game, CarWrapper& player, ControllerInput& input,
                                    practice::Engine& engine, bool with_recorded_boost) {
  const std::vector<Player>& drivers = engine.playback().drivers();
  practice::Observation seen{from_game(input), {}, std::exchange(events_, {})};
  if (!player_as_found_) player_as_found_ = read_body(player.memory_address);
  if (with_recorded_boost) pads_.take_back_undue_boost(player);
  std::vector<CarWrapper> cars;
  addresses_ = {};
  for (Seat seat = 0; seat < drivers.size(); ++seat) {
    CarWrapper& car = cars.emplace_back(seat == engine.seat() ? player : bots_.car_for(game, seat));
    if (car.IsNull()) continue;
    addresses_[seat] = car.memory_address;
    seen.cars[seat] = read_car(car);
  }
  BallWrapper ball = game.GetBall();
  if (!ball.IsNull()) {
    seen.ball = read_body(ball.memory_address);
    if (!ball_as_found_) ball_as_found_ = seen.ball;
    if (game.IsInGoal(ball.GetLocation())) note_goal(ball.GetLocation());
  }
  seen.scoring_team = std::exchange(scoring_team_, std::nullopt);

  const practice::Writes& writes = engine.tick(seen);
  pads_.write(game, writes, player);
  write_ball(ball, writes.ball, selftest_);
  for (Seat seat = 0; seat < drivers.size(); ++seat) {
    practice::CarWrite write = writes.cars[seat];
    if (seat == engine.seat() && !with_recorded_boost) write.boost.reset();
    if (seat != engine.seat()) let_boost_run_out(cars[seat]);
    join_team(game, cars[seat], drivers[seat].team, selftest_);
    write.body ? demolitions_.forbid(cars[seat]) : demolitions_.allow(cars[seat]);
    write_car(cars[seat], write, selftest_);
    controls_[seat] = only_if(!write.has_driver, write.controls.value_or(Controls{}));
  }

  const practice::CarWrite& own = writes.cars[engine.seat()];
  if (own.controls) input = to_game(*own.controls);
  pads_.note_boost_of(player);
  return writes;
}

void Field::steer(const CarWrapper& car, ControllerInput& input) const {
  const auto* bot = bots_.bot_in(car);
  if (bot == nullptr) return;
  const std::optional<Controls> controls = bot->seat ? controls_[*bot->seat] : Controls{};
  if (controls) input = to_game(*controls);
}

void Field::tidy_up(ServerWrapper& game, const CarWrapper& player) {
  bots_.release_all();
  bots_.set_skill(game, std::nullopt);
  pads_.reset(game);
  demolitions_.allow(player);
  addresses_ = {};
  events_ = {};
}

void Field::put_back(ServerWrapper& game, const CarWrapper& player) {
  if (const BallWrapper ball = game.GetBall(); ball.memory_address != 0) {
    write_ball(ball, {std::exchange(ball_as_found_, std::nullopt)}, selftest_);
  }
  if (player.memory_address != 0) {
    write_car(player, {{std::exchange(player_as_found_, std::nullopt)}}, selftest_);
  }
}

practice::CarEvents* Field::events_of(std::uintptr_t car) {
  const auto seat = static_cast<Seat>(std::ranges::find(addresses_, car) - addresses_.begin());
  return car != 0 && seat < events_.size() ? &events_[seat] : nullptr;
}

void Field::note_goal(const Vector& ball) {
  scoring_team_ = ball.Y > 0 ? 0 : 1;
}

}  // namespace runback::plugin
