#pragma once

#include <algorithm>
#include <chrono>

#include "core/text.hpp"
#include "plugin/game.hpp"
#include "support/checks.hpp"
#include "support/drill.hpp"

namespace runback::test {

constexpr Controls forward{.throttle = 1};

/// The real plugin, loaded into the stand-in game, in freeplay, with one scenario in its folder.
class Plugin : public testing::Test {
 protected:
  using Place = Game::Place;

  void SetUp() override {
    folder.add("data/runback/home.txt", to_utf8(folder.path() / "home"));
    add_scenario("drill", drill());
    game.go_to(Place::freeplay);
    load_plugin();
    variables_before = game.variables;
  }

  void load_plugin() {
    Game::load_plugin();
    play_until([&] { return !game.executed.empty(); });
    game.executed.clear();
  }

  void add_scenario(const std::string& name, const Scenario& scenario) {
    folder.add("home/drills/" + name + ".json", to_json(scenario));
  }

  /// Files are read on another thread.
  void play_until(auto condition) {
    for (int tries = 0; tries < 10'000 && !condition(); ++tries) {
      game.play(1);
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    ASSERT_TRUE(condition()) << testing::PrintToString(game.log);
  }

  bool logged(std::string_view text) const {
    return std::ranges::any_of(game.log, [&](auto& line) { return line.find(text) != line.npos; });
  }
  bool is_ready() const { return !game.screen.empty() && game.screen[0].starts_with("Ready"); }
  bool is_counting() const { return !game.screen.empty() && game.screen[0].size() == 1; }

  /// Leaves only the list in the log.
  void list() {
    game.log.clear();
    game.command({"runback_list"});
    play_until([&] { return logged("to practise"); });
  }

  void load(const std::vector<std::string>& command = {"runback_load"}) {
    game.command({"runback_stop"});
    game.command(command);
    play_until([&] { return is_ready(); });
  }

  void start_attempt(const std::vector<std::string>& command = {"runback_load"}) {
    load(command);
    drive_off();
  }

  /// Gives the input that starts an attempt, and plays the lead-in to the attempt's first tick.
  void drive_off() {
    game.play(1, forward);
    for (int tick = 0; tick < 180 && is_counting(); ++tick) game.play(1, forward);
  }

  void start_attempt_at(const Scenario& scenario) {
    add_scenario("other", scenario);
    start_attempt({"runback_load", "other.json"});
  }

  /// Makes this the setting's folder, and returns it.
  std::filesystem::path use_replay_folder() {
    game.variables["runback_replay_folder"] = to_utf8(folder.path() / "my replays");
    return folder.path() / "my replays";
  }

  Actor& ball() { return game.balls.back(); }

  ScratchFolder folder;
  Game game{folder.path()};
  Game::Texts variables_before;
};

}  // namespace runback::test
