// A stand-in for Rocket League with BakkesMod. It aborts where the real one would crash: on a null
// or stale wrapper. It also aborts on any use of an online game's objects, or from another thread.
#pragma once

#include <array>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "practice/tick.hpp"

namespace runback::test {

struct Actor {
  Vec3 location{0};
  Vec3 velocity{0};
  Vec3 spin{0};
  Rotator rotator;
  bool hidden = false;
  bool alive = true;
  int placements = 0;
};

struct Driver : Actor {
  std::string name;
  bool is_bot = false;
  int body = 0;
  int team = 0;
};

struct Boost : Actor {
  float amount = 0.33F;
  int unlimited = 1;
  unsigned long disabled = 0;
  float recharge_rate = 0.5F;
  float recharge_delay = 2;
};

struct Car : Actor {
  Driver* driver = nullptr;
  Boost boost;
  bool has_boost = true;
  bool on_ground = true;
  bool jumped = false;
  bool double_jumped = false;
  practice::Controls controls;  ///< as the game acted on them
};

struct Pad : Actor {
  bool available = true;
};

class Game {
 public:
  enum class Place : std::uint8_t { menu, freeplay, online };
  using Hook = std::function<void(Actor* caller, void* parameters)>;

  explicit Game(std::filesystem::path bakkesmod_folder);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();
  static Game& current();

  static void load_plugin();
  void unload_plugin();
  /// Ends the game in hand, and starts another unless the place is the menu.
  void go_to(Place where, const std::string& map_name = "Park_P");

  /// Physics ticks, each followed by a rendered frame.
  void play(int ticks, const practice::Controls& controls = {});
  /// From another thread, as the settings tab does.
  void command(const std::vector<std::string>& words);
  void fire(const std::string& event, Actor* caller = nullptr);
  void demolish(Car& car);
  void press_reset();

  Car& add_car(Driver& driver);
  Car* car_of(const std::string& name);
  Car& player() { return *car_of("Player"); }
  std::vector<Actor*> live_cars();

  Place place = Place::menu;
  std::string map;
  std::filesystem::path folder;
  std::thread::id thread = std::this_thread::get_id();
  std::deque<Actor> servers;  // the last is the current one; nothing is freed, so staleness shows
  std::deque<Actor> balls;
  std::deque<Car> cars;
  std::deque<Driver> drivers;
  std::deque<Pad> pads;
  std::array<Actor, 2> teams;
  unsigned long random_loadouts = 1;
  std::optional<Driver> bot_on_its_way;
  std::size_t most_bots = 7;
  bool respawns_in_place = true;

  std::map<std::string, std::string> variables{{"sv_soccar_enablegoal", "1"},
                                               {"sv_soccar_gamespeed", "0.9"}};
  std::map<std::string, std::string> binds{{"XboxTypeS_DPad_Up", "ballontop"}};
  std::map<std::string, std::function<void(std::vector<std::string>)>> commands;
  std::map<std::string, Hook> hooks_before;
  std::map<std::string, Hook> hooks_after;
  std::function<void()> draw;
  std::vector<std::string> log;
  std::vector<std::string> executed;
  std::vector<std::string> screen;

 private:
  void drive(Car& car, const practice::Controls& controls);
};

}  // namespace runback::test
