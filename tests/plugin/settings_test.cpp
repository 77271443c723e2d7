// What practice borrows from the player, and how it comes back.

#include "os/input_file.hpp"
#include "plugin/fixture.hpp"

namespace runback::test {
namespace {

class PluginSettings : public Plugin {
 protected:
  void SetUp() override {
    Plugin::SetUp();
    game.variables["runback_keys"] = variables_before["runback_keys"] = "1";
    game.variables["runback_speed"] = variables_before["runback_speed"] = "0.5";
  }

  /// Whatever the plugin did since the settings were saved is lost.
  void restart_after_a_crash() {
    game.unload_plugin();
    load_plugin();
    game.play(20);
    game.load_saved_settings();
    game.play(1);
  }

  Game::Texts binds_before = game.binds;
};

TEST_F(PluginSettings, UnloadingGivesEverythingBack) {
  load();
  game.command({"runback_car", "3"});
  game.play(5, forward);
  EXPECT_EQ(game.binds["XboxTypeS_DPad_Up"], "runback_next");
  EXPECT_EQ(game.variables["sv_soccar_gamespeed"], "0.5");

  game.command({"runback_next"});  // still being read
  game.unload_plugin();
  std::erase_if(variables_before, [](auto& entry) { return entry.first.starts_with("runback"); });
  EXPECT_EQ(game.variables, variables_before);
  EXPECT_EQ(game.binds, binds_before);
  EXPECT_EQ(game.random_loadouts, 1U);
  EXPECT_EQ(game.player().driver->team, 0);
  const Boost& boost = game.player().boost;
  EXPECT_EQ(std::tuple(boost.unlimited, boost.recharge_rate, boost.recharge_delay),
            std::tuple(1, 0.5F, 2));
  EXPECT_EQ(std::ranges::count(game.drivers, true, &Driver::alive), 1);
}

TEST_F(PluginSettings, TheDPadDoesNotThrowTheBall) {
  start_attempt();
  game.press("XboxTypeS_DPad_Down");
  EXPECT_EQ(ball().velocity.z, 0);
  game.play(1);
  EXPECT_EQ(game.screen.front(), "Watching");

  game.variables["runback_keys"] = "0";
  game.play(1);
  EXPECT_EQ(game.binds, binds_before);
  EXPECT_EQ(game.variables["sv_freeplay_bindings"], "0");
}

TEST_F(PluginSettings, StoppingRefillsTheTank) {
  for (const auto& [unlimited, amount] : {std::pair(0, 0.33F), std::pair(1, 1.0F)}) {
    game.player().boost.unlimited = unlimited;
    start_attempt();
    game.player().boost.amount = 0;
    game.command({"runback_stop"});
    EXPECT_EQ(game.player().boost.amount, amount);
  }
}

TEST_F(PluginSettings, ComeBackIfTheyWereSavedWhileBorrowed) {
  start_attempt();
  game.save_settings();
  restart_after_a_crash();
  EXPECT_EQ(game.variables, variables_before);
  EXPECT_EQ(game.binds, binds_before);
  EXPECT_TRUE(logged("are now your own again"));

  // The file is old now, and must not undo what the player does next.
  game.binds["Up"] = "mine";
  game.save_settings();
  restart_after_a_crash();
  EXPECT_EQ(game.binds["Up"], "mine");
}

TEST_F(PluginSettings, AStoredBackupOfVersion1ComesBack) {
  folder.add("data/runback/own-settings.txt",
             read_file(RUNBACK_SOURCE_DIR "/tests/stored/own-settings-1.txt"));
  game.binds["Left"] = "runback_step -0.25";
  game.variables["runback_borrowing"] = "1";
  game.play(1);
  EXPECT_EQ(game.variables["sv_soccar_gamespeed"], "0.75");
  EXPECT_EQ(game.binds, (Game::Texts{{"XboxTypeS_DPad_Up", R"(say "hi \ there")"}}));
}

TEST_F(PluginSettings, ADamagedBackupIsNamedOnce) {
  folder.add("data/runback/own-settings.txt", "runback.settings 1\nkey \"Up\" \"cut sho");
  game.variables["runback_borrowing"] = "1";
  game.play(5);
  EXPECT_THAT(game.log, testing::ElementsAre(testing::HasSubstr("own-settings.txt: expected")));
  EXPECT_EQ(game.binds, binds_before);
}

}  // namespace
}  // namespace runback::test
