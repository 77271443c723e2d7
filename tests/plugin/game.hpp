// A stand-in for Rocket League with BakkesMod, as harsh as other plugins report the real one to be.
// It aborts where that would crash: on a null or stale wrapper, or on a demolished car. It also
// aborts on any use of an online game, any change outside freeplay, or a call from another thread.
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

#include "rocket_league/engine/tick.hpp"

// On Windows the stand-in is pluginsdk.dll.
#ifndef _WIN32
#define STAND_IN_API
#elif defined(_BAKKESMOD)
#define STAND_IN_API __declspec(dllexport)
#else
#define STAND_IN_API __declspec(dllimport)
#endif

namespace runback::test {

void crash_unless(bool sound, const char* fault);

struct Actor {
  Vec3 location{0};
  Vec3 velocity{0};
  Vec3 spin{0};
  Rotator rotator;
  bool hidden = false;
  bool alive = true;
  bool is_wreck = false;
  int placements = 0;
};

struct Driver : Actor {
  std::string name;
  bool is_bot = false;
  int body = 0;  ///< of the next car that the game builds for them
  int team = 0;
  float skill = 0;
};

struct Boost : Actor {
  float amount = 0.33F;
  int unlimited = 1;
  unsigned long disabled = 0;
  float recharge_rate = 0.5F;
  float recharge_delay = 2;
};

struct Car : Actor {
  static constexpr unsigned char demolishes_other_team = 1;
  static constexpr unsigned char demolishes_nobody = 3;

  Driver* driver = nullptr;
  int known_team = 0;
  int paint = 0;
  int body = 0;
  Boost boost;
  bool has_boost = true;
  bool on_ground = true;
  bool jumped = false;
  bool double_jumped = false;
  unsigned char demolish_target = demolishes_other_team;
  int ticks_as_wreck = 0;
  Controls controls;             ///< as the game acted on them
  std::array<float, 2> dodge{};  ///< forward and right
};

struct Pad : Actor {
  bool available = true;
};

class STAND_IN_API Game {
 public:
  enum class Place : std::uint8_t { menu, freeplay, replay_viewer, online };
  using Hook = std::function<void(Actor* caller, void* parameters)>;
  using Texts = std::map<std::string, std::string>;

  struct Viewer {
    std::filesystem::path path;
    std::filesystem::path id;
    int frame = 0;
    const Actor* target = nullptr;
  };

  explicit Game(std::filesystem::path bakkesmod_folder);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();
  static Game& current();

  static void load_plugin();
  void unload_plugin();
  /// As BakkesMod's writeconfig, and as its config.cfg, which runs after the plugins have loaded.
  void save_settings();
  void load_saved_settings();
  /// Ends the game in hand, and starts another unless the place is the menu.
  void go_to(Place where, const std::string& map_name = "Park_P");

  /// Physics ticks, each followed by a rendered frame.
  void play(int ticks, const Controls& controls = {});
  /// From another thread, as the settings tab does.
  void command(const std::vector<std::string>& words);
  void press(const std::string& key);
  void fire(const std::string& event, Actor* caller = nullptr, void* parameters = nullptr);
  /// The wreck stays with its player for three seconds, and then a new car comes.
  void demolish(Car& car, const std::string& reported_by = "Demolish");
  void respawn(Car& wreck);
  void press_reset();
  void ask_for_bot(int body, const std::string& name);
  /// In freeplay it misses the taken ones.
  void spawn_pads();
  /// A full tank takes no pad.
  void pick_up(Pad& pad, Car& car);

  Car& add_car(Driver& driver);
  /// The newest car of the player with this name, which may be a wreck.
  Car* car_of(const std::string& name);
  Car* local_car() { return car_of("Player"); }
  Car& player() { return *local_car(); }
  std::vector<Actor*> listed_cars();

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
  Viewer viewer;
  unsigned long random_loadouts = 1;
  float bot_skill = 0.25F;
  int demolitions = 0;

  // What may go either way in the real game.
  std::size_t most_bots = 7;
  int bots_to_lose = 0;
  int refused_body = 0;
  int ticks_until_a_bot_comes = 1;
  bool honours_body = true;
  bool respawns_in_place = true;
  bool announces_pads = true;
  std::string reports_pickups_by = "OnPickUp";
  bool has_set_picked_up = true;

  Texts variables{
      {"sv_soccar_enablegoal", "1"}, {"sv_soccar_gamespeed", "0.9"}, {"sv_freeplay_bindings", "0"}};
  std::vector<std::string> plugins_variables;
  Texts binds{{"XboxTypeS_DPad_Up", R"(ballontop; say "a \ b")"}};
  std::map<std::string, std::function<void(std::vector<std::string>)>> commands;
  std::map<std::string, Hook> hooks_before;
  std::map<std::string, Hook> hooks_after;
  std::function<void()> draw;
  std::vector<std::string> log;
  std::vector<std::string> executed;
  std::vector<std::string> screen;

 private:
  void step_physics();
  void use_boost(Car& car);
  void drive(Car& car, const Controls& controls);

  int ticks_on_map_ = 0;
  std::map<int, Driver*> bots_on_their_way_;  // by the tick of arrival
  Texts saved_variables_;
  Texts saved_binds_;
};

}  // namespace runback::test
