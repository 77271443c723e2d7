#include "bots.hpp"

#include <algorithm>
#include <string>

#include "bodies.hpp"

namespace runback::plugin {
namespace {

using Bot = practice::Lineup::Bot;

std::string bot_name(CarWrapper& car) {
  if (car.IsNull()) return {};
  // Asking a car without a player for its name crashes.
  PriWrapper player = car.GetPRI();
  return player.IsNull() || player.GetbBot() == 0 ? std::string() : car.GetOwnerName();
}

CarWrapper car_of(ServerWrapper& game, const Bot& bot) {
  auto cars = game.GetCars();
  for (int index = 0; !cars.IsNull() && index < cars.Count(); ++index) {
    if (CarWrapper car = cars.Get(index); bot_name(car) == bot.name) return car;
  }
  return {0};
}

void spawn(ServerWrapper& game, const Bot& bot) {
  const auto random_bodies = game.GetbRandomizedBotLoadouts();
  game.SetbRandomizedBotLoadouts(0);
  game.SpawnBot(static_cast<int>(bot.body), bot.name);
  game.SetbRandomizedBotLoadouts(random_bodies);
}

}  // namespace

Bots::Muster Bots::muster(ServerWrapper& game, const practice::Engine& engine, std::int64_t clock) {
  if (expected_ && !car_of(game, expected_->bot).IsNull()) {
    lineup_.add(expected_->bot);
    expected_.reset();
  }
  const std::optional<Bot> lacking = lineup_.assign(engine.playback().drivers(), engine.seat());
  if (!lacking) return Muster::complete;
  if (!expected_) {
    expected_ = {*lacking, clock};
    spawn(game, *lacking);
  }
  constexpr practice::Tick patience = 5 * practice::ticks_per_second;
  return clock - expected_->since < patience ? Muster::waiting : Muster::short_of_bots;
}

const Bot* Bots::bot_in(CarWrapper car) const {
  const auto bot = std::ranges::find(lineup_.bots(), bot_name(car), &Bot::name);
  return bot == lineup_.bots().end() ? nullptr : &*bot;
}

CarWrapper Bots::car_for(ServerWrapper& game, practice::Seat seat) const {
  const auto bot = std::ranges::find(lineup_.bots(), seat, &Bot::seat);
  return bot == lineup_.bots().end() ? CarWrapper(0) : car_of(game, *bot);
}

void Bots::park_idle(ServerWrapper& game) const {
  // The engine has the places before these.
  for (std::size_t place = 1 + limits::practice_cars; const Bot& bot : lineup_.bots()) {
    if (!bot.seat) write_car(car_of(game, bot), {practice::parked(place)});
    ++place;
  }
}

void Bots::remove_all(ServerWrapper& game) {
  if (expected_) lineup_.add(expected_->bot);
  for (const Bot& bot : lineup_.bots()) {
    CarWrapper car = car_of(game, bot);
    if (car.IsNull()) continue;
    // In this order, or the bot comes back with the next reset.
    AIControllerWrapper controller = car.GetAIController();
    car.Destroy();
    if (!controller.IsNull()) game.RemovePlayer(ControllerWrapper(controller.memory_address));
  }
  *this = {};
}

}  // namespace runback::plugin
