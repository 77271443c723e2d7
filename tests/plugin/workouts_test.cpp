// Packs, workouts, progress and reacting cars.

#include "os/input_file.hpp"
#include "plugin/fixture.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "runback/pack.hpp"
#include "store/drill_files.hpp"
#include "store/hand_over.hpp"
#include "store/progress_file.hpp"

namespace runback::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class PluginPack : public Plugin {
 protected:
  void SetUp() override {
    Plugin::SetUp();
    Pack pack{"Week 1"};
    for (const auto& [title, kind, map] : {std::tuple{"First", MomentKind::whiff, "park_p"},
                                           std::tuple{"Second", MomentKind::aerial, "stadium_p"}}) {
      Scenario scenario = drill();
      scenario.source.id = title;
      scenario.map = map;
      scenario.drill = {kind, title, formatted("Note on {}", title)};
      pack.drills.emplace_back(scenario);
    }
    folder.add("home/drills/week.runback", to_bytes(pack));
    list();
    game.executed.clear();
  }

  Buffer tab() const { return read_file(folder.path() / "plugins/settings/runback.set"); }
  bool shows(const std::string& line) const {
    return std::ranges::find(game.screen, line) != game.screen.end();
  }

  void attempt(const std::string& title, bool succeeds) {
    play_until([&] { return is_ready() && shows(title); });
    drive_off();
    if (!succeeds) return game.press_reset();
    game.fire("TAGame.Car_TA.OnHitBall", &game.player());
    ball().location = {0, 5'300, 400};  // high enough for an aerial
    play_until([&] { return shows("Scored!"); });
    play_until([&] { return !shows("Scored!"); });
  }
};

TEST_F(PluginPack, TheTabShowsPacksKindsAndNotes) {
  EXPECT_THAT(tab(), HasSubstr("|All@0&1. Scenario files@1&2. Week 1@2\n"));
  game.variables["runback_pack"] = "2";
  game.variables["runback_kind"] = "aerial";
  game.play(1);
  EXPECT_THAT(tab(), HasSubstr("|All@all&whiff (1)@whiff&aerial (1)@aerial\n"));
  EXPECT_THAT(tab(), HasSubstr("|runback_choice|3. Second@3\n9|Note: Note on Second\n"));
  game.variables["runback_load_map"] = "0";
  load();
  EXPECT_TRUE(shows("Note on Second"));
}

TEST_F(PluginPack, AWorkoutBringsAFailedDrillBackOnOneMapAndIsRemembered) {
  game.command({"runback_workout", "week.runback"});
  attempt("First", false);
  attempt("Second", true);
  attempt("First", true);
  EXPECT_TRUE(shows("Workout over: 2 of 2 succeeded, 1 at the first try"));
  EXPECT_THAT(game.executed, Not(Contains(testing::StartsWith("start "))));

  game.unload_plugin();
  const Progress progress = practice::read_progress(Home(folder.path() / "home"));
  ASSERT_EQ(progress.drills.size(), 2U);
  const Progress::Day& day = progress.drills[0].days.at(0);
  EXPECT_EQ(std::pair(day.attempts, day.successes), std::pair(2, 1));
}

TEST_F(PluginPack, AWorkoutTakesWhatIsDueAtItsLevelUnlessThatIsOff) {
  game.command({"runback_workout", "week.runback"});
  play_until([&] { return is_ready(); });
  game.play(2);
  EXPECT_TRUE(shows("Level 1 of 4: 80% speed, 0% variation"));
  EXPECT_FLOAT_EQ(std::stof(game.variables["sv_soccar_gamespeed"]), 0.8F);
  attempt("First", true);
  play_until([&] { return is_ready() && shows("Second"); });

  // Or else the drill on the screen would pass for the one that is still being loaded.
  game.command({"runback_stop"});
  game.play(1);
  game.command({"runback_workout", "week.runback"});
  play_until([&] { return is_ready() && shows("Left out: 1 not due yet"); });
  attempt("Second", true);
  game.command({"runback_workout", "week.runback"});
  play_until([&] { return is_ready() && shows("First"); });
  EXPECT_TRUE(shows("None is due today: this is extra practice"));
  EXPECT_TRUE(shows("Level 2 of 4: 90% speed, 30% variation"));

  game.variables["runback_adapt"] = "0";
  game.play(3);
  EXPECT_THAT(game.screen, Not(Contains(HasSubstr("Level"))));
  EXPECT_FLOAT_EQ(std::stof(game.variables["sv_soccar_gamespeed"]), 1);
}

TEST_F(PluginPack, AMovedStartOutlivesThePlugin) {
  load({"runback_load", "2"});
  game.command({"runback_step", "0.5"});
  game.play(2);
  game.unload_plugin();
  load_plugin();
  load({"runback_load", "2"});
  EXPECT_EQ(game.player().location.y, 1'500);
  list();
  EXPECT_THAT(game.log, Not(Contains(HasSubstr("progress"))));
}

TEST_F(PluginPack, DamagedProgressIsSetAsideAndPracticeGoesOnCounting) {
  folder.add("home/drills/progress.json", "{\"format\": ");
  game.command({"runback_load", "2"});
  attempt("First", true);
  play_until([&] { return logged("progress file was damaged"); });
  const Home home(folder.path() / "home");
  EXPECT_EQ(read_file(practice::damaged_progress_files(home).at(0)), "{\"format\": ");
  EXPECT_EQ(practice::read_progress(home).drills.size(), 1U);
}

TEST_F(PluginPack, IsHandedOneDrillAsItIsByThen) {
  const Home home(folder.path() / "home");
  const auto path = home.drills() / "week.runback";
  const Pack pack = read_pack(path);
  game.variables["runback_load_map"] = "0";
  hand_over(home.lock(), {path, pack.drills[1].id()});
  change_text(home.lock(), path, {Loss::note, pack.drills[1].id(), "A newer note"});
  remove_drill(home.lock(), path, pack.drills[0].id());
  play_until([&] { return is_ready(); });
  EXPECT_TRUE(shows("A newer note"));
}

TEST_F(Plugin, BringsInWhatAnEarlierVersionLeft) {
  game.unload_plugin();
  folder.add("data/runback/earlier.json", to_json(drill()));
  load_plugin();
  list();
  EXPECT_TRUE(logged("earlier"));
}

TEST_F(PluginPack, TakesWhatTheAppHandsOver) {
  const auto note = folder.add("home/drills/next.txt", "../../week.runback");
  play_until([&] { return is_ready(); });
  EXPECT_TRUE(shows("Workout: 0 of 2 done"));
  EXPECT_FALSE(exists(note));
  game.command({"runback_next"});
  play_until([&] { return shows("Second"); });
}

TEST_F(Plugin, MakesAWorkoutOfMistakes) {
  use_replay_folder();
  game.command({"runback_mistakes"});
  play_until([&] { return logged("no mistakes were found"); });

  folder.add("my replays/match.replay", rocket_league::demo_match("Orange One"));
  game.variables["runback_load_map"] = "0";
  game.command({"runback_mistakes", "1"});
  play_until([&] { return is_ready(); });
  EXPECT_THAT(game.screen, Contains(HasSubstr("Conceded at 4:47")));
}

TEST_F(Plugin, AReactingCarIsLeftToTheGameOnceThePlayChanges) {
  game.variables["runback_opponents"] = "reacting";
  game.variables["runback_teammates"] = "none";
  game.variables["runback_bot_skill"] = "0.75";
  start_attempt();
  game.play(10);
  const Car& rival = *game.car_of("runback 2");
  EXPECT_EQ(rival.controls.throttle, 1);
  EXPECT_TRUE(game.car_of("runback 1")->hidden);
  EXPECT_EQ(game.bot_skill, 0.75F);

  game.fire("TAGame.Car_TA.OnHitBall", &game.player());
  ball().velocity = {-2'400, 0, 0};
  game.play(15);
  const int placements = rival.placements;
  game.play(5);
  EXPECT_EQ(rival.placements, placements);
  EXPECT_EQ(rival.controls.throttle, 0.77F) << "the stand-in's own driving";
  game.command({"runback_stop"});
  EXPECT_EQ(game.bot_skill, 0.25F);
}

}  // namespace
}  // namespace runback::test
