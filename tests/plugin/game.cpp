#include "plugin/game.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <sstream>
#include <utility>

#include <glm/geometric.hpp>

#include "plugin/loader.hpp"

namespace runback::test {
namespace {

using Plugin = BakkesMod::Plugin::BakkesModPlugin;

Game* current_game = nullptr;
const BakkesMod::Plugin::PluginInfo* plugin_info = nullptr;
Plugin* loaded_plugin = nullptr;

void end_all(auto& actors) {
  for (Actor& actor : actors) actor.alive = false;
}

bool drives(const Car& car) {
  return car.alive && !car.is_wreck;
}

bool demolishes(const Car& attacker, const Car& victim) {
  return drives(attacker) && drives(victim) && attacker.driver->team != victim.driver->team &&
         attacker.demolish_target != Car::demolishes_nobody &&
         glm::length(attacker.velocity) >= 2'200 &&
         glm::distance(attacker.location, victim.location) < 100;
}

}  // namespace

void crash_unless(bool sound, const char* fault) {
  if (sound) return;
  std::cerr << "The game crashed: " << fault << '\n';
  std::abort();
}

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
  plugin_info = &open_plugin();
  crash_unless(plugin_info->apiBuildVersion == BAKKESMOD_PLUGIN_API_VERSION, "another API version");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as the host does
  loaded_plugin = reinterpret_cast<std::shared_ptr<Plugin>*>(plugin_info->initializeFunc())->get();
  loaded_plugin->cvarManager = std::make_shared<CVarManagerWrapper>(1, typeid(Plugin));
  loaded_plugin->gameWrapper = std::make_shared<GameWrapper>(1, 1, typeid(Plugin));
  loaded_plugin->onLoad();
}

void Game::unload_plugin() {
  std::exchange(loaded_plugin, nullptr)->onUnload();
  crash_unless(hooks_before.empty() && hooks_after.empty() && !draw, "a hook outlives its plugin");
  commands.clear();
  for (const std::string& name : std::exchange(plugins_variables, {})) variables.erase(name);
  plugin_info->delFunc();
  close_plugin();
}

void Game::save_settings() {
  saved_variables_ = variables;
  saved_binds_ = binds;
}

void Game::load_saved_settings() {
  for (const auto& [name, value] : saved_variables_) variables[name] = value;
  binds = saved_binds_;
}

void Game::go_to(Place where, const std::string& map_name) {
  end_all(servers);
  end_all(balls);
  end_all(cars);
  end_all(drivers);
  end_all(pads);
  bots_on_their_way_.clear();
  if (place != Place::menu) fire("TAGame.GameEvent_Soccar_TA.Destroyed", &servers.back());
  place = Place::menu;
  play(2);

  place = where;
  map = map_name;
  ticks_on_map_ = 0;
  if (where == Place::menu) return;
  servers.emplace_back();
  balls.push_back({{0, 0, 93}});
  if (where != Place::replay_viewer) add_car(drivers.emplace_back(Driver{{}, "Player"}));
}

Car& Game::add_car(Driver& driver) {
  Car* car = &cars.emplace_back(Car{{}, &driver, driver.team, driver.team, driver.body});
  fire("TAGame.GameEvent_TA.AddCar", &servers.back(), static_cast<void*>(&car));
  return *car;
}

Car* Game::car_of(const std::string& name) {
  Car* newest = nullptr;
  for (Car& car : cars) {
    if (car.alive && car.driver->name == name) newest = &car;
  }
  return newest;
}

std::vector<Actor*> Game::listed_cars() {
  std::vector<Actor*> listed;
  // The player's is not the first and wrecks come before their successors, so that nothing can rely
  // on the order.
  for (Car& car : cars) {
    if (car.alive) listed.insert(listed.begin(), &car);
  }
  std::ranges::stable_partition(listed, &Actor::is_wreck);
  return listed;
}

void Game::ask_for_bot(int body, const std::string& name) {
  const bool map_is_new = ticks_on_map_ < ticks_per_second;
  if (map_is_new || listed_cars().size() > most_bots || body == refused_body) return;
  if (bots_to_lose-- > 0) return;
  // Of several in one frame, all but the last are lost. All come as orange.
  const bool gets_preset = random_loadouts != 0 || !honours_body;
  bots_on_their_way_[ticks_on_map_ + ticks_until_a_bot_comes] =
      &drivers.emplace_back(Driver{{}, name, true, gets_preset ? -1 : body, 1, bot_skill});
  const auto hook = hooks_before.find("Function TAGame.GameEvent_TA.SpawnCar");
  if (hook != hooks_before.end()) hook->second(&servers.back(), nullptr);
}

void Game::pick_up(Pad& pad, Car& car) {
  if (!pad.available || car.boost.amount >= 1) return;
  pad.available = false;
  car.boost.amount = 1;
  fire("TAGame.VehiclePickup_TA." + reports_pickups_by, &pad);
}

void Game::use_boost(Car& car) {
  constexpr float seconds_in_a_tank = 3;
  if (car.controls.boost && car.boost.unlimited == 0) {
    car.boost.amount =
        std::max(0.0F, car.boost.amount - practice::seconds_in(1) / seconds_in_a_tank);
  }
  for (Pad& pad : pads) {
    if (pad.alive && glm::distance(pad.location, car.location) < 200) pick_up(pad, car);
  }
}

void Game::spawn_pads() {
  for (Pad& pad : pads) {
    if (pad.alive && announces_pads) fire("TAGame.VehiclePickup_TA.OnSpawn", &pad);
  }
}

void Game::drive(Car& car, const Controls& controls) {
  ControllerInput input{controls.throttle, controls.steer, controls.pitch, controls.yaw,
                        controls.roll};
  input.Jump = controls.jump ? 1 : 0;
  input.HoldingBoost = controls.boost ? 1 : 0;
  input.Handbrake = controls.handbrake ? 1 : 0;
  const auto hook = hooks_before.find("Function TAGame.Car_TA.SetVehicleInput");
  if (hook != hooks_before.end()) hook->second(&car, &input);
  car.controls = {input.Throttle,
                  input.Steer,
                  input.Pitch,
                  input.Yaw,
                  input.Roll,
                  input.Jump != 0,
                  input.HoldingBoost != 0,
                  input.Handbrake != 0};
  car.dodge = {input.DodgeForward, input.DodgeStrafe};
}

void Game::step_physics() {
  for (Actor& ball : balls) ball.location += ball.velocity * practice::seconds_in(1);
  // By index, since a demolition adds a car.
  // NOLINTNEXTLINE(modernize-loop-convert)
  for (std::size_t index = 0, count = cars.size(); index < count; ++index) {
    Car& car = cars[index];
    car.location += car.velocity * practice::seconds_in(1);
    if (drives(car)) use_boost(car);
    if (std::ranges::any_of(cars, [&](const Car& other) { return demolishes(other, car); })) {
      demolish(car);
    }
    if (car.alive && car.is_wreck && ++car.ticks_as_wreck == 3 * ticks_per_second) {
      respawn(car);
      car.alive = false;
      fire("TAGame.Car_TA.DemolishDestroyTimer", &car);
    }
  }
  if (const auto bot = bots_on_their_way_.extract(++ticks_on_map_)) {
    add_car(*bot.mapped());
  }
}

void Game::play(int ticks, const Controls& controls) {
  for (int tick = 0; tick < ticks; ++tick) {
    // The step that ends the tick before, so that a test sees what the plugin last wrote.
    step_physics();
    if (Car* own = local_car(); own != nullptr && drives(*own)) drive(*own, controls);
    for (Car& car : cars) {
      if (car.alive && car.driver->is_bot) drive(car, {.throttle = 0.77F, .jump = true});  // its AI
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

void Game::press(const std::string& key) {
  const bool throws_ball =
      key.find("DPad") != std::string::npos && variables["sv_freeplay_bindings"] != "1";
  if (throws_ball) balls.back().velocity.z = 1'000;
  std::istringstream line(binds.contains(key) ? binds[key] : "");
  const std::vector<std::string> words{std::istream_iterator<std::string>(line), {}};
  if (!words.empty() && commands.contains(words.front())) commands[words.front()](words);
}

void Game::fire(const std::string& event, Actor* caller, void* parameters) {
  const auto hook = hooks_after.find("Function " + event);
  if (hook != hooks_after.end()) hook->second(caller, parameters);
}

void Game::demolish(Car& car, const std::string& reported_by) {
  ++demolitions;
  car.is_wreck = car.boost.is_wreck = true;
  fire("TAGame.Car_TA." + reported_by, &car);
}

void Game::respawn(Car& wreck) {
  if (wreck.driver->alive && car_of(wreck.driver->name) == &wreck) add_car(*wreck.driver);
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
