#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/replay/summary.hpp"
#include "support/checks.hpp"
#include "support/patches.hpp"
#include "support/scene.hpp"

namespace runback::rocket_league {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

/// A match whose header, score and phases are set one by one, since they need not agree.
class GoalEvidence : public testing::Test {
 protected:
  void list(int frame, std::string_view scorer, int team) {
    wire::ReplayBuilder& replay = scene.replay();
    listed.elements.push_back({{replay.text("frame"), frame},
                               {replay.text("PlayerName"), replay.text(scorer)},
                               {replay.text("PlayerTeam"), team}});
    replay.set_property("Goals", listed);
  }

  void set_score(int team, int score) {
    scene.replay().set(scene.team(team), "Engine.TeamInfo:Score", score);
    scene.replay().set_property(team == 0 ? "Team0Score" : "Team1Score", score);
  }

  /// For a moment, after which play goes on.
  void put_ball_in_net(int scoring_team) {
    scene.move(ball, {{0, scoring_team == 0 ? 5'220 : -5'220, 93}});
    scene.next_frame();
    scene.move(ball, {{0, 0, 93}});
  }

  test::Scene scene;
  wire::ActorId ball = scene.add_ball({{0, 0, 93}});
  wire::ArrayProperty listed;
};

TEST_F(GoalEvidence, AScoreThatRisesLateOrTwoAtOnceStillCounts) {
  scene.wait(2);
  list(60, "Blue", 0);
  scene.wait(5);
  list(210, "Blue", 0);
  scene.wait(4);
  set_score(0, 2);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{60, 0, 0, "Blue"}, Goal{210, 0, 0, "Blue"}));
  EXPECT_EQ(match.score_warning, std::nullopt);
}

TEST_F(GoalEvidence, WithoutARiseTheBallInTheNetDecides) {
  scene.wait(2);
  list(60, "Blue", 0);
  scene.wait(5);
  list(210, "Blue", 0);
  put_ball_in_net(0);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{210, 0, 0, "Blue"}));
  EXPECT_THAT(match.score_warning,
              Optional(HasSubstr("goals are 1 to 0, but the score is 0 to 0")));
}

TEST_F(GoalEvidence, PlayNeedNotStopButPointsAreNoGoals) {
  scene.wait(2);
  set_score(1, 1);
  put_ball_in_net(1);
  scene.wait(5);
  set_score(1, 2);
  scene.wait(5);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{60, 1}));
  EXPECT_THAT(match.score_warning, Optional(HasSubstr("count points")));
}

TEST_F(GoalEvidence, AGoalInTheFirstFramesKeepsItsScorer) {
  set_score(0, 3);
  scene.next_frame();
  set_score(1, 2);
  scene.set_state("PostGoalScored");
  list(-1, "Blue", 0);
  scene.wait(3);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{0, 0, 0, "Blue"}));
  EXPECT_THAT(match.score_warning, Optional(HasSubstr("begins at 2 to 2")));
}

TEST_F(GoalEvidence, ALateJoinersFirstGoalIsListedUnderAStaleTeam) {
  scene.next_frame();
  set_score(0, 1);
  set_score(1, 2);
  scene.next_frame();
  list(2, "Orange", 0);
  set_score(1, 3);
  scene.set_state("PostGoalScored");
  scene.next_frame();
  scene.credit(scene.orange, "MatchGoals");
  scene.wait(3);
  const Match match = scene.track();
  EXPECT_THAT(match.goals, ElementsAre(Goal{2, 1, 1, "Orange"}));
  EXPECT_THAT(match.score_warning, Optional(HasSubstr("begins at 1 to 2")));
  EXPECT_THAT(match.timeline.board(0).score, ElementsAre(1, 2));
  EXPECT_THAT(match.timeline.board(2).score, ElementsAre(1, 3));
}

TEST_F(GoalEvidence, AGoalThatTheHeaderLacksGoesToWhoeverIsCredited) {
  scene.wait(2);
  scene.score(scene.orange);
  scene.replay().set_property("Goals", listed);
  EXPECT_THAT(scene.track().goals, ElementsAre(Goal{60, 1, 1, "Orange"}));
}

TEST_F(GoalEvidence, AResetLosesNoGoal) {
  scene.wait(2);
  scene.score(scene.orange);
  scene.wait(1);
  set_score(1, 0);
  const Match match = scene.track();
  EXPECT_THAT(match.score_warning, Optional(HasSubstr("reset at frame 90")));
  EXPECT_EQ(tally_match(match).teams[1][Tally::goals], 1);
  EXPECT_THAT(match.warnings, testing::IsEmpty());
}

TEST_F(GoalEvidence, TheLastFrameShowsAGoalThatEndsTheReplay) {
  scene.wait(2);
  scene.set_clock(17, true);
  list(61, "Blue", 0);
  scene.replay().set_property("Team0Score", 1);
  const Match match = scene.track();
  EXPECT_THAT(match.timeline.board(59).score, ElementsAre(0, 0));
  EXPECT_THAT(match.timeline.board(60).score, ElementsAre(1, 0));
  EXPECT_THAT(summarise(match).goals, ElementsAre(Goal{61, 0, 0, "Blue", 17, true}));
}

TEST_F(GoalEvidence, ATeamWithAnUnknownArchetypeIsToldByItsCars) {
  scene.wait(2);
  scene.score(scene.orange);
  scene.wait(4);
  scene.score(scene.blue);
  const Buffer file = scene.finish();
  for (const char* team : {"Archetypes.Teams.Team0", "Archetypes.Teams.Team1"}) {
    const Match match = read_match(test::with_names_hidden(file, {team}));
    EXPECT_THAT(match.goals, ElementsAre(Goal{60, 1, 1, "Orange"}, Goal{180, 0, 0, "Blue"}))
        << team;
    EXPECT_THAT(match.timeline.boards.back().score, ElementsAre(1, 1)) << team;
  }
}

}  // namespace
}  // namespace runback::rocket_league
