// Where a scenario comes from: the list, and the game's own replay viewer.

#include "os/input_file.hpp"
#include "plugin/fixture.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "rocket_league/wire/edit.hpp"
#include "runback/replay.hpp"

namespace runback::test {
namespace {

using rocket_league::Replay;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Plugin, ListsScenarioFilesAndMarkedMomentsAndPlaysThem) {
  use_replay_folder();
  folder.add("my replays/match.replay", rocket_league::demo_match());
  folder.add("my replays/broken.replay", "nothing");
  list();
  EXPECT_THAT(game.log, Contains(HasSubstr("broken.replay")));
  EXPECT_THAT(game.log, Contains("runback:    1  drill"));
  EXPECT_THAT(game.log, Contains(HasSubstr("Made-up match, goal 1 at 4:47")));

  game.variables["runback_load_map"] = "0";
  load({"runback_load", "3"});
  EXPECT_EQ(game.listed_cars().size(), 4U);
  EXPECT_EQ(game.screen.at(1), "As Blue One (blue)");
}

TEST_F(Plugin, ListsEachMomentOnce) {
  const Replay replay = Replay::from_bytes(rocket_league::demo_match());
  const rocket_league::Moment goal = replay.goal(1);
  const Buffer twice_marked =
      rocket_league::wire::edited(rocket_league::demo_match(), {.added_marks = {goal.frame + 5}});
  use_replay_folder();
  folder.add("my replays/match.replay", twice_marked);
  folder.add("my replays/copy.replay", twice_marked);
  list();
  EXPECT_EQ(game.log.back(), "runback: 3 moments to practise");

  add_scenario("installed", replay.scenario(goal));
  list();
  EXPECT_THAT(game.log, ElementsAre(HasSubstr("drill"), HasSubstr("installed"),
                                    HasSubstr("moment at"), HasSubstr("3 moments")));
}

TEST_F(Plugin, ListsTheFolderThatArrivesWithTheSavedSettings) {
  folder.add("my replays/match.replay", rocket_league::demo_match());
  use_replay_folder();
  play_until([&] { return !game.executed.empty(); });
  EXPECT_THAT(read_file(folder.path() / "plugins/settings/runback.set"), HasSubstr("Made-up"));
}

TEST_F(Plugin, ATitleCannotAddToTheSettingsTab) {
#ifdef _WIN32
  add_scenario("a#b@1&c exit $x$", drill());
#else
  add_scenario("a|b@1&c\n0|Quit|exit $x$", drill());
#endif
  list();
  const Buffer tab = read_file(folder.path() / "plugins/settings/runback.set");
  const std::string choices = tab.substr(tab.find("|runback_choice|") + 16);
  EXPECT_THAT(choices, testing::StartsWith("1. a_b_1_c"));
  EXPECT_THAT(choices.substr(choices.find_first_of("|@&\n") - 8),
              testing::StartsWith("exit _x_@1&2. drill@2\n"));
  EXPECT_THAT(game.executed, ElementsAre("cl_settings_refreshplugins"));
}

// The stand-in aborts on any change to the game in the replay viewer.
class PluginViewer : public Plugin {
 protected:
  static constexpr int frame = 400;

  void SetUp() override {
    Plugin::SetUp();
    game.variables["runback_keys"] = "1";
    game.go_to(Place::replay_viewer);
    game.viewer = {folder.add("my replays/ID.replay", rocket_league::demo_match()), "ID", frame};
    for (const Scenario::Car& car : cars()) {
      const Player& player = instant.players.at(static_cast<std::size_t>(car.player));
      game.add_car(game.drivers.emplace_back(Driver{{}, player.name})).location = car.location;
    }
    game.viewer.target = &game.cars.back();
    game.play(1);
  }

  const std::vector<Scenario::Car>& cars() const { return instant.frames.front().cars; }

  void capture() {
    game.press("Insert");
    play_until([&] { return !game.screen.empty(); });
  }

  Scenario instant =
      Replay::from_bytes(rocket_league::demo_match()).scenario({frame}, {.first_frame = frame});
};

TEST_F(PluginViewer, SavesTheFrameForTheCarInViewAndPractisesIt) {
  const Game::Texts own_binds{*game.binds.find("XboxTypeS_DPad_Up")};
  capture();
  EXPECT_THAT(game.screen, ElementsAre("Saved this moment for Orange Two",
                                       "Press Home to practise it in freeplay"));
  game.press("Home");
  play_until([&] { return !game.executed.empty() && game.executed.back().starts_with("start "); });
  game.go_to(Place::freeplay, instant.map);
  play_until([&] { return is_ready(); });
  EXPECT_EQ(game.screen.at(1), "As Orange Two (orange)");
  // A frame's records can be a tick or two older than the frame.
  EXPECT_LT(glm::distance(game.player().location, cars().back().location), 20);
  EXPECT_LT(glm::distance(ball().location, instant.frames.front().balls.front().location), 20);

  list();
  EXPECT_THAT(game.log, Contains(HasSubstr("frame-400_Orange-Two")));
  game.command({"runback_stop"});
  EXPECT_EQ(game.binds, own_binds);
}

TEST_F(PluginViewer, KnowsACarByItsPlaceAndAFileByItsId) {
  use_replay_folder();
  game.viewer.path.clear();
  game.cars.back().driver->name = "Blue One";
  game.cars.back().location.x += 40;
  capture();
  EXPECT_EQ(game.screen.front(), "Saved this moment for Orange Two");
}

TEST_F(PluginViewer, TakesTheRecorderIfNoCarIsInView) {
  game.viewer.target = &ball();
  capture();
  EXPECT_EQ(game.screen.front(), "Saved this moment for Blue One");
  EXPECT_TRUE(logged("no car is in view"));
}

TEST_F(PluginViewer, SaysWhyItCannotSave) {
  game.command({"runback_practise"});
  EXPECT_TRUE(logged("nothing is saved yet"));
  game.cars.back().location.z += 1'500;
  capture();
  EXPECT_THAT(game.screen, ElementsAre(HasSubstr("Not saved")));
  EXPECT_TRUE(logged("ID.replay: the car in view is not in frame 400"));

  game.viewer.path = "gone.replay";
  game.command({"runback_capture"});
  play_until([&] { return logged("was not found at gone.replay"); });
  game.go_to(Place::freeplay);
  game.command({"runback_capture"});
  EXPECT_TRUE(logged("only while you watch a replay"));
}

}  // namespace
}  // namespace runback::test
