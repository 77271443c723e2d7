#include "plugin/game.hpp"

#include <algorithm>
#include <utility>

#include "bodies.hpp"
#include "sdk.hpp"

extern "C" std::uintptr_t getPlugin();  // NOLINT(readability-identifier-naming): the SDK's name
extern "C" void deleteMe();             // NOLINT(readability-identifier-naming)

namespace runback::test {
namespace {

using Plugin = BakkesMod::Plugin::BakkesModPlugin;

Game* current_game = nullptr;
Plugin* loaded_plugin = nullptr;

void end_all(auto& actors) {
  for (Actor& actor : actors) actor.alive = false;
}

}  // namespace

Game::Game(std::filesystem::path bakkesmod_folder) : folder(std::move(bakkesmod_folder)) {
  current_game = this;
}

Game::~Game() {
  if (loaded_plugin != nullptr) unload_plugin();
  current_game = nullptr;
}

Game& Game::current() {
  return *current_game;
}

void Game::load_plugin() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as the host does
  loaded_plugin = reinterpret_cast<std::shared_ptr<Plugin>*>(getPlugin())->get();
  loaded_plugin->cvarManager = std::make_shared<CVarManagerWrapper>(1, typeid(Plugin));
  loaded_plugin->gameWrapper = std::make_shared<GameWrapper>(1, 1, typeid(Plugin));
  loaded_plugin->onLoad();
}

void Game::unload_plugin() {
  std::exchange(loaded_plugin, nullptr)->onUnload();
  commands.clear();
  deleteMe();
}

void Game::go_to(Place where, const std::string& map_name) {
  end_all(servers);
  end_all(balls);
  end_all(cars);
  end_all(drivers);
  end_all(pads);
  bot_on_its_way.reset();
  if (place != Place::menu) fire("TAGame.GameEvent_Soccar_TA.Destroyed", &servers.back());
  place = Place::menu;
  play(2);

  place = where;
  map = map_name;
  if (where == Place::menu) return;
  servers.emplace_back();
  balls.push_back({{0, 0, 93}});
  add_car(drivers.emplace_back(Driver{{}, "Player"}));
}

Car& Game::add_car(Driver& driver) {
  return cars.emplace_back(Car{{}, &driver});
}

Car* Game::car_of(const std::string& name) {
  const auto car = std::ranges::find_if(cars, [&](const Car& other) {
    return other.alive && other.driver != nullptr && other.driver->name == name;
  });
  return car == cars.end() ? nullptr : &*car;
}

std::vector<Actor*> Game::live_cars() {
  std::vector<Actor*> live;
  // The player's is not the first, so that nothing can rely on the order.
  for (Car& car : cars) {
    if (car.alive) live.insert(live.begin(), &car);
  }
  return live;
}

void Game::drive(Car& car, const practice::Controls& controls) {
  ControllerInput input = plugin::to_game(controls);
  const auto hook = hooks_before.find("Function TAGame.Car_TA.SetVehicleInput");
  if (hook != hooks_before.end()) hook->second(&car, &input);
  car.controls = plugin::from_game(input);
}

void Game::play(int ticks, const practice::Controls& controls) {
  for (int tick = 0; tick < ticks; ++tick) {
    // The step that ends the tick before, so that a test sees what the plugin last wrote.
    for (Actor& ball : balls) ball.location += ball.velocity * practice::seconds_in(1);
    for (Actor& car : cars) car.location += car.velocity * practice::seconds_in(1);
    if (const auto bot = std::exchange(bot_on_its_way, std::nullopt)) {
      add_car(drivers.emplace_back(*bot));
    }

    if (Car* own = car_of("Player")) drive(*own, controls);
    for (Car& car : cars) {
      if (!car.alive || (car.driver != nullptr && !car.driver->is_bot)) continue;
      drive(car, {.throttle = 0.77F, .jump = true});  // a bot's own mind
    }

    fire("Engine.GameViewportClient.Tick");
    screen.clear();
    if (draw) draw();
  }
}

void Game::command(const std::vector<std::string>& words) {
  std::thread(commands.at(words.front()), words).join();
  play(1);
}

void Game::fire(const std::string& event, Actor* caller) {
  const auto hook = hooks_after.find("Function " + event);
  if (hook != hooks_after.end()) hook->second(caller, nullptr);
}

void Game::demolish(Car& car) {
  fire("TAGame.Car_TA.Demolish", &car);
  car.driver = nullptr;  // the wreck stays for a while
}

void Game::press_reset() {
  Car& old = player();
  old.alive = false;
  add_car(*old.driver).has_boost = false;
  fire("TAGame.PlayerController_TA.PlayerResetTraining");
  play(1);
  player().has_boost = true;
}

}  // namespace runback::test
