// No one source has all goals. The header lists them with their frames and scorers, but also ones
// that never counted, and own goals under the wrong team or not at all. The score can rise seconds
// late or early under lag, not at all in training, and without a goal in some modes. So each entry
// and each rise needs a second witness.

#include <algorithm>
#include <cmath>
#include <vector>

#include "rocket_league/read/passes.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

constexpr float close_seconds = 2.5F;
constexpr float worst_lag_seconds = 20;

/// A rise of one team's score.
struct ScoreStep {
  int frame;  ///< one past the end for a last goal that only the header has counted
  int team;
  int size;
  int goals = 0;  ///< that explain it
};

class GoalFinder {
 public:
  GoalFinder(const Journal& journal, const Identities& identities, const Match& match)
      : journal_(journal), identities_(identities), match_(match), timeline_(match.timeline) {
    find_steps();
  }

  std::vector<Goal> find(std::vector<wire::HeaderGoal> listed) {
    for (wire::HeaderGoal& goal : listed) goal.team = team_of_scorer(goal).value_or(goal.team);
    std::erase_if(listed, [](auto& goal) { return goal.team != 0 && goal.team != 1; });
    // The surest matches first, so that a late rise is not taken by the wrong goal.
    std::erase_if(listed, [&](auto& goal) { return add_if_score_rises(goal); });
    std::erase_if(listed, [&](auto& goal) { return add_if_own_goal(goal); });
    std::erase_if(listed, [&](auto& goal) { return add_if_score_lags(goal); });
    for (const wire::HeaderGoal& goal : listed) add_if_witnessed(goal);
    for (ScoreStep& step : steps_) {
      if (step.goals == 0) add_unlisted(step);
    }
    std::ranges::stable_sort(goals_, {}, &Goal::frame);
    return goals_;
  }

  bool ends_with_goal_for(int team) const {
    return std::ranges::any_of(steps_, [&](const ScoreStep& step) {
      return step.frame == timeline_.size() && step.team == team && step.goals > 0;
    });
  }

 private:
  void find_steps() {
    for (int frame = 1; frame <= timeline_.size(); ++frame) {
      const bool is_end = frame == timeline_.size();
      if (!is_end && &timeline_.board(frame) == &timeline_.board(frame - 1)) continue;
      if (timeline_.is_missing(frame - 1)) continue;  // it could have risen at any time in between
      const auto& before = timeline_.board(frame - 1).score;
      const auto& after = is_end ? match_.final_score : timeline_.board(frame).score;
      if (after[0] > before[0]) steps_.push_back({frame, 0, after[0] - before[0]});
      if (after[1] > before[1]) steps_.push_back({frame, 1, after[1] - before[1]});
    }
  }

  float seconds_apart(int a, int b) const {
    return std::abs(timeline_.time(timeline_.clamp(a)) - timeline_.time(timeline_.clamp(b)));
  }

  FrameRange frames_near(int frame, float seconds) const {
    FrameRange near{timeline_.clamp(frame), timeline_.clamp(frame) + 1};
    while (near.first > 0 && seconds_apart(near.first - 1, frame) <= seconds) --near.first;
    while (near.end < timeline_.size() && seconds_apart(near.end, frame) <= seconds) ++near.end;
    return near;
  }

  /// A late joiner's game lists a goal before it has been told the scorer's team.
  std::optional<int> team_of_scorer(const wire::HeaderGoal& goal) const {
    if (!timeline_.is_at_start(goal.frame)) return std::nullopt;
    const auto has_name = [&](const Player& player) { return player.name == goal.scorer; };
    if (std::ranges::count_if(match_.players, has_name) != 1) return std::nullopt;
    const Player& scorer = *std::ranges::find_if(match_.players, has_name);
    const auto first_car = std::ranges::find(match_.car_tracks, scorer.id, &CarTrack::player);
    return first_car != match_.car_tracks.end() ? first_car->team : scorer.team;
  }

  /// Has the goal explain the team's nearest step, if one is near enough and still has room.
  bool claim_step(int frame, int team, float seconds) {
    ScoreStep* best = nullptr;
    const auto rank = [&](const ScoreStep& step) {
      return std::pair(step.goals, std::abs(step.frame - timeline_.clamp(frame)));
    };
    for (ScoreStep& step : steps_) {
      if (step.goals >= step.size || step.team != team) continue;
      if (seconds_apart(step.frame, frame) > seconds) continue;
      if (best == nullptr || rank(step) < rank(*best)) best = &step;
    }
    if (best != nullptr) ++best->goals;
    return best != nullptr;
  }

  bool add_if_score_rises(const wire::HeaderGoal& goal) {
    const bool counts = claim_step(goal.frame, goal.team, close_seconds) || cannot_be_checked(goal);
    if (counts) add_listed(goal);
    return counts;
  }

  bool add_if_own_goal(const wire::HeaderGoal& goal) {
    const auto in_net = team_with_ball_in_net(goal.frame);
    // At the start, the other team's rise may be only the score so far.
    const bool is_plausible = in_net ? in_net != goal.team : !timeline_.is_at_start(goal.frame);
    const bool counts = is_plausible && claim_step(goal.frame, 1 - goal.team, close_seconds);
    if (counts) goals_.push_back({std::max(goal.frame, 0), 1 - goal.team});
    return counts;
  }

  bool add_if_score_lags(const wire::HeaderGoal& goal) {
    const int team = team_with_ball_in_net(goal.frame).value_or(goal.team);
    if (!claim_step(goal.frame, team, worst_lag_seconds)) return false;
    team == goal.team ? add_listed(goal) : goals_.push_back({std::max(goal.frame, 0), team});
    return true;
  }

  /// For a goal that moves no score, as in training, or whose rise came with the first frame.
  void add_if_witnessed(const wire::HeaderGoal& goal) {
    if (goal.frame >= timeline_.size()) return;  // nothing after it was recorded
    const auto in_net = team_with_ball_in_net(goal.frame);
    const bool is_in_first_score =
        seconds_apart(goal.frame, 0) <= close_seconds &&
        timeline_.board(0).score[static_cast<std::size_t>(goal.team)] > 0;
    if (in_net && in_net != goal.team) {
      goals_.push_back({std::max(goal.frame, 0), *in_net});
    } else if (in_net || is_in_first_score || celebration_near(goal.frame, close_seconds)) {
      add_listed(goal);
    }
  }

  void add_listed(const wire::HeaderGoal& listed) {
    Goal goal{std::max(listed.frame, 0), listed.team, {}, listed.scorer};
    goal.player = find_scorer(goal);
    goals_.push_back(goal);
  }

  /// Some modes count points without goals, and a late joiner is told the score so far.
  void add_unlisted(ScoreStep& step) {
    const bool is_in_net = team_with_ball_in_net(step.frame) == step.team;
    if (timeline_.is_at_start(step.frame) && !is_in_net) return;
    std::optional<int> frame;
    if (is_in_net || ends_play(step.frame)) {
      frame = step.frame;
    } else if (step.frame < timeline_.size()) {
      frame = celebration_near(step.frame, worst_lag_seconds);
    }
    if (!frame) return;
    ++step.goals;
    Goal goal{*frame, step.team};
    goal.player = find_scorer(goal);
    if (goal.player) goal.scorer = match_.player(*goal.player).name;
    goals_.push_back(goal);
  }

  bool cannot_be_checked(const wire::HeaderGoal& goal) const {
    if (timeline_.size() == 0 || match_.unknown.has_any(Fact::score)) return goal.frame >= 0;
    return std::ranges::any_of(timeline_.missing, [&](FrameRange range) {
      return seconds_apart(goal.frame, std::clamp(goal.frame, range.first, range.end)) <=
             close_seconds;
    });
  }

  /// Where play does not stop at a goal, the ball is replaced all the same.
  bool ends_play(int frame) const {
    if (frame == timeline_.size()) return false;
    if (timeline_.starts_scene(frame)) return true;
    const FrameRange near = frames_near(frame, close_seconds);
    for (int later = frame; later < near.end; ++later) {
      if (timeline_.board(later).phase == Phase::celebration) return true;
    }
    const BallTrack* ball = match_.ball_at(frame - 1);
    return ball != nullptr && ball->frames.end < near.end &&
           timeline_.board(ball->frames.end).phase == Phase::play;
  }

  /// The first frame of a celebration that no goal explains yet.
  std::optional<int> celebration_near(int frame, float seconds) const {
    const FrameRange near = frames_near(frame, seconds);
    for (int start = near.first; start < near.end; ++start) {
      if (timeline_.board(start).phase != Phase::celebration) continue;
      if (start > 0 && timeline_.board(start - 1).phase == Phase::celebration) continue;
      const auto explains = [&](const Goal& goal) {
        return seconds_apart(goal.frame, start) <= close_seconds;
      };
      if (std::ranges::none_of(goals_, explains)) return start;
    }
    return std::nullopt;
  }

  /// The team that scores by where a ball is recorded about then.
  std::optional<int> team_with_ball_in_net(int frame) const {
    if (match_.arena == nullptr || !match_.arena->goal || timeline_.size() == 0)
      return std::nullopt;
    const FrameRange near = frames_near(frame, 1);
    for (const BallTrack& ball : match_.ball_tracks) {
      // Its last record before a goal can be a frame short of wholly over the line.
      const float line = match_.arena->half_length + ball.radius / 2;
      for (const Record record : ball.records_in(near)) {
        const float y = match_.records.movement(record).location[1];
        if (std::abs(y) > line) return y > 0 ? 0 : 1;
      }
    }
    return std::nullopt;
  }

  /// The player whose goal counter rose then, since names can repeat or differ from the header's.
  std::optional<PlayerId> find_scorer(const Goal& goal) const {
    std::optional<PlayerId> credited;
    for (const Journal::Credit& credit : journal_.credits) {
      if (credit.type != EventType::goal || seconds_apart(credit.frame, goal.frame) > close_seconds)
        continue;
      const auto player = identities_.player_of_participant[credit.participant];
      if (journal_.participants[credit.participant].name == goal.scorer) return player;
      if (goal.scorer || (player && match_.player(*player).team == goal.team)) credited = player;
    }
    const auto has_name = [&](const Player& player) {
      return player.name == goal.scorer && player.team == goal.team;
    };
    if (std::ranges::count_if(match_.players, has_name) != 1) return credited;
    return std::ranges::find_if(match_.players, has_name)->id;
  }

  const Journal& journal_;
  const Identities& identities_;
  const Match& match_;
  const Timeline& timeline_;
  std::vector<ScoreStep> steps_;
  std::vector<Goal> goals_;
};

/// A late joiner is told the score over the first few frames, which may also hold a goal.
void show_first_score(Match& match) {
  Timeline& timeline = match.timeline;
  const std::array score = score_before_recording(match);
  for (int frame = 0; frame < timeline.size() && timeline.is_at_start(frame); ++frame) {
    Scoreboard& board = timeline.boards[timeline.board_indexes[static_cast<std::size_t>(frame)]];
    board.score = {std::max(board.score[0], score[0]), std::max(board.score[1], score[1])};
  }
}

/// The recording can stop just before the score of its last goal arrives.
void show_final_score(const GoalFinder& finder, Match& match) {
  Timeline& timeline = match.timeline;
  Scoreboard last = timeline.boards.back();
  for (std::size_t team = 0; team < 2; ++team) {
    match.final_score[team] = std::max(match.final_score[team], last.score[team]);
    if (finder.ends_with_goal_for(static_cast<int>(team)))
      last.score[team] = match.final_score[team];
  }
  if (last == timeline.boards.back()) return;
  timeline.board_indexes.back() = static_cast<std::uint32_t>(timeline.boards.size());
  timeline.boards.push_back(last);
}

}  // namespace

std::array<int, 2> score_before_recording(const Match& match) {
  const Timeline& timeline = match.timeline;
  int told = 0;
  while (told + 1 < timeline.size() && timeline.is_at_start(told + 1)) ++told;
  std::array score = timeline.board(told).score;
  const std::array goals = match.goal_counts();
  for (const Goal& goal : match.goals) {
    const auto team = static_cast<std::size_t>(goal.team);
    const bool is_counted = score[team] + goals[team] > match.final_score[team];
    if (goal.frame <= told && score[team] > 0 && is_counted) --score[team];
  }
  return score;
}

void find_goals(const wire::Outline& outline, const Journal& journal, const Identities& identities,
                Match& match) {
  match.final_score = {integer_of(outline.properties, "Team0Score"),
                       integer_of(outline.properties, "Team1Score")};
  GoalFinder finder(journal, identities, match);
  match.goals = finder.find(wire::header_goals(outline));
  if (match.timeline.size() == 0) return;
  show_final_score(finder, match);
  show_first_score(match);
  for (const Goal& goal : match.goals) {
    match.events.push_back({match.frame_showing(goal), EventType::goal, goal.player, goal.team});
  }
}

}  // namespace runback::rocket_league
