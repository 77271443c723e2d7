#include "os/input_file.hpp"
#include "plugin/fixture.hpp"
#include "rocket_league/drills/mistakes.hpp"
#include "rocket_league/engine/playback.hpp"
#include "runback/replay.hpp"
#include "support/corpus.hpp"

namespace runback::test {
namespace {

class PluginCorpus : public Plugin {
 protected:
  void SetUp() override {
    Corpus::require();
    if (!IsSkipped() && !HasFailure()) Plugin::SetUp();
  }

  /// From the list to the end of an attempt.
  void practise(int entry, const Scenario& scenario) {
    game.command({"runback_stop"});
    game.executed.clear();
    game.command({"runback_load", std::to_string(entry)});
    play_until([&] { return !game.executed.empty(); });
    EXPECT_THAT(game.executed.front(), testing::StartsWith("start " + scenario.map + '?'));
    game.go_to(Place::freeplay, scenario.map);
    play_until([&] { return is_ready(); });

    const practice::Playback playback(scenario);
    const practice::Tick start = playback.tick_of(scenario.takeover.time);
    EXPECT_EQ(ball().location, playback.ball(start)->location);
    for (practice::Seat seat = 0; seat < playback.drivers().size(); ++seat) {
      const Vec3 place = playback.car(seat, start)->body.location;
      EXPECT_EQ(std::ranges::count(game.listed_cars(), place, &Actor::location), 1);
      EXPECT_EQ(game.player().location == place, seat == playback.seat_of(scenario.focus.player));
    }
    game.play(1, forward);
    play_until([&] { return is_ready(); });
    EXPECT_THAT(game.screen.at(3), testing::StartsWith("1 attempt"));
    game.go_to(Place::freeplay, "elsewhere");
  }
};

TEST_F(PluginCorpus, PlaysARealMarkToItsEndAndAgainAfterAReload) {
  const auto path = folder.add("my replays/match.replay",
                               read_file(Corpus::folder("rocket-league") / "boxcars__58b2.replay"));
  const auto replay = rocket_league::Replay::open(path);
  const auto moments = replay.marked_moments();
  for (const std::size_t moment : {std::size_t{0}, moments.size() - 1}) {
    use_replay_folder();
    list();
    EXPECT_EQ(game.log.back(), formatted("runback: {} moments to practise", 1 + moments.size()));
    practise(2 + static_cast<int>(moment), replay.scenario(moments.at(moment)));
    game.unload_plugin();
    load_plugin();
  }
}

TEST_F(PluginCorpus, TheMistakesAreOfEveryBadKindAndEachIsAnotherPlay) {
  folder.add("my replays/match.replay",
             read_file(Corpus::folder("rocket-league") / "boxcars__58b2.replay"));
  Warnings problems;
  const Pack pack = rocket_league::pack_of_mistakes({use_replay_folder()}, 1, problems);
  std::vector<std::string_view> kinds;
  kinds.reserve(pack.drills.size());
  for (const PackedDrill& packed : pack.drills) kinds.push_back(name_of(packed.drill.kind));
  // The first goal against was also an own goal.
  EXPECT_THAT(kinds, testing::ElementsAre("whiff", "conceded", "conceded", "whiff", "double-commit",
                                          "conceded", "giveaway", "missed", "missed"));
}

}  // namespace
}  // namespace runback::test
