// Replays in which the plain reading of one value gives a wrong fact.

#include "rocket_league/play/play.hpp"
#include "support/checks.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TrueFacts : public testing::Test {
 protected:
  void set_playlist(int id) {
    replay.set(scene.spawn("GameInfo_Soccar.GameInfo.GameInfo_Soccar:GameReplicationInfoArchetype"),
               "ProjectX.GRI_X:ReplicatedGamePlaylist", id);
  }

  void lead_as_blue() {
    scene.wait(1);
    scene.score(scene.blue);
    scene.wait(1);
  }

  std::pair<std::optional<int>, bool> outcome() const {
    const Match match = scene.track();
    return {match.winner, match.forfeit};
  }

  test::Scene scene;
  wire::ReplayBuilder& replay = scene.replay();
  wire::ActorId game{0};
};

TEST_F(TrueFacts, TheHeaderNamesTheWinnerWhateverTheScore) {
  lead_as_blue();
  EXPECT_EQ(outcome(), std::pair(std::optional(0), false));
  replay.set_property("WinningTeam", -1);
  EXPECT_EQ(outcome(), std::pair(std::optional<int>(), false));
  replay.set_property("WinningTeam", 1);
  EXPECT_THAT(scene.track().contradictions, testing::Contains(HasSubstr("has the lower score")));
  replay.set_property("bForfeit", wire::BoolProperty{1});
  EXPECT_EQ(outcome(), std::pair(std::optional(1), true));
}

TEST_F(TrueFacts, AForfeitWithoutAWinningTeamIsBlues) {
  scene.wait(1);
  scene.score(scene.orange);
  replay.set_property("bForfeit", wire::BoolProperty{1});
  EXPECT_EQ(outcome(), std::pair(std::optional(0), true));
}

TEST_F(TrueFacts, AnOlderReplayHasItsForfeitInTheStream) {
  lead_as_blue();
  replay.set(game, "TAGame.GameEvent_Team_TA:bForfeit", true);
  replay.set(game, "TAGame.GameEvent_Soccar_TA:MatchWinner", wire::Ref::to(scene.team(1)));
  EXPECT_EQ(outcome(), std::pair(std::optional(1), true));
}

TEST_F(TrueFacts, AMutatorCountsOnlyIfItIsInForceDuringPlay) {
  scene.wait(1);
  scene.set_state("PodiumSpotlight");
  replay.set(scene.blue_car.boost, "TAGame.CarComponent_Boost_TA:bUnlimitedBoost", true);
  scene.wait(1);
  EXPECT_THAT(scene.track().mutators, IsEmpty());
  scene.set_state("Active");
  EXPECT_THAT(scene.track().mutators, ElementsAre("unlimited boost"));
}

TEST_F(TrueFacts, ABallIsNotSpecialForItsLooks) {
  scene.add_ball({{0, 0, 93}}, "Archetypes.Ball.Ball_WorldCup");
  EXPECT_THAT(scene.track().mutators, IsEmpty());
  scene.add_ball({{0, 0, 93}}, "Archetypes.Ball.CubeBall");
  EXPECT_THAT(scene.track().mutators, ElementsAre("special ball"));
}

TEST_F(TrueFacts, ThePlaylistTellsRumbleFromSoccar) {
  set_playlist(18);
  EXPECT_EQ(scene.track().mode->name, "rumble");
}

TEST_F(TrueFacts, ThePuckTellsSnowDayFromSoccar) {
  scene.add_ball({{0, 0, 32}}, "Archetypes.Ball.Ball_Puck");
  const Match match = scene.track();
  EXPECT_EQ(match.mode->name, "snow-day");
  EXPECT_THAT(match.mutators, IsEmpty());
}

TEST_F(TrueFacts, AnEarlierMatchsGameAndBallAreLeftOut) {
  const wire::ActorId old_game = scene.spawn("Archetypes.GameEvent.GameEvent_Hockey");
  replay.set(old_game, "TAGame.GameEvent_TA:ReplicatedStateName", replay.name("Finished"));
  replay.set(old_game, "TAGame.GameEvent_Team_TA:bForfeit", true);
  const wire::ActorId old_ball = scene.add_ball({{0, 0, 32}}, "Archetypes.Ball.Ball_Puck");
  replay.set(old_ball, "TAGame.Ball_TA:GameEvent", wire::Ref::to(old_game));
  replay.set(scene.add_ball({{0, 0, 93}}), "TAGame.Ball_TA:GameEvent", wire::Ref::to(game));
  for (int clock = 299; clock > 288; --clock) {
    scene.wait(1);
    scene.set_clock(clock);
  }
  const Match match = scene.track();
  EXPECT_THAT(match.timeline.boards,
              testing::Each(testing::Field(&Scoreboard::phase, Phase::play)));
  ASSERT_EQ(match.ball_tracks.size(), 1);
  EXPECT_EQ(match.ball_tracks[0].type, &standard_ball);
  EXPECT_EQ(match.mode->name, "soccar");
  EXPECT_FALSE(match.forfeit);
  EXPECT_THAT(match.contradictions, ElementsAre(HasSubstr("earlier match")));
}

TEST_F(TrueFacts, DamageIsNoShot) {
  scene.wait(1);
  scene.credit(scene.blue, "MatchShots");
  scene.wait(1);
  replay.set(scene.blue.actor, "TAGame.PRI_TA:MatchBreakoutDamage", 7);
  replay.set(scene.blue.actor, "TAGame.PRI_TA:MatchShots", 8);
  const Match match = scene.track();
  EXPECT_EQ(match.score_lines[0].shots, 1);
  EXPECT_EQ(match.score_lines[0].damage, 7);
  EXPECT_THAT(test::events_of(match, EventType::shot),
              ElementsAre(testing::Field(&Event::frame, 30)));
}

TEST_F(TrueFacts, WithoutACountdownAKickoffIsWhereBallAndCarsAreSetUpAnew) {
  wire::ActorId ball = scene.add_ball({{900, 0, 93}});
  const auto replace_ball = [&] {
    scene.wait(1);
    scene.remove(std::exchange(ball, scene.add_ball({{0, 0, 93}})));
  };
  replace_ball();
  replace_ball();
  scene.add_car(scene.blue, test::standing_at(0, -4608));
  scene.add_car(scene.orange, test::standing_at(0, 4608));
  scene.wait(1);
  EXPECT_THAT(test::events_of(scene.track(), EventType::kickoff),
              ElementsAre(testing::Field(&Event::frame, 60)));
}

TEST_F(TrueFacts, AGoalsShotIsTheScorersEvenIfTheyOnlyGrazedTheBall) {
  const auto mate = scene.add_player("Mate", 0, test::steam(3));
  scene.add_car(mate, test::standing_at(0, 870));
  scene.move(scene.blue_car.actor, test::standing_at(140, 4000));
  scene.move(scene.orange_car.actor, test::standing_at(3000, 0));
  const wire::ActorId ball = scene.add_ball({{0, 1000, 93}});
  scene.wait(1);
  scene.wait(2.1F, [&](float seconds) {
    scene.move(ball, {.location = {0, 1000 + 2000 * seconds, 93}, .velocity = {0, 2000, 0}});
  });
  scene.score(scene.blue);
  scene.wait(1);
  const Match match = scene.track();
  const Play play(match);
  ASSERT_THAT(play.touches,
              ElementsAre(testing::Field(&Touch::player, 1), testing::Field(&Touch::player, 0)));
  const Shot shot = shots_in(match, play).back();
  EXPECT_EQ(shot.goal_number, 1);
  EXPECT_EQ(shot.touch.player, 0);
  EXPECT_NEAR(shot.touch.ball.location.y, 4000, 70);
  // A window that holds neither the teammate's touch nor the goal has the graze all the same.
  EXPECT_EQ(Play(match, {shot.touch.frame - 1, shot.touch.frame + 2}).touches.size(), 1);
  EXPECT_THAT(match.contradictions, IsEmpty());
}

TEST_F(TrueFacts, AGoalWithoutAMovingBallIsAContradiction) {
  scene.add_ball({{0, 0, 93}});
  lead_as_blue();
  const Match match = scene.track();
  EXPECT_THAT(match.contradictions,
              ElementsAre(HasSubstr("no ball is moving at the goal of frame 30")));
  EXPECT_THAT(match.warnings, IsEmpty());
}

TEST_F(TrueFacts, AlmostNoLivePlayIsAContradiction) {
  scene.wait(2);
  scene.set_state("Finished");
  scene.wait(38);
  EXPECT_THAT(scene.track().contradictions, ElementsAre(HasSubstr("only 60 of 1201 frames")));
}

}  // namespace
}  // namespace runback::rocket_league
