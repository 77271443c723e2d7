// The header lists goals with their frames and scorers, but also ones that never counted, and own
// goals under the wrong team or not at all. The score in the stream decides.

#include <algorithm>
#include <cmath>
#include <vector>

#include "rocket_league/match/passes.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

constexpr float confirmation_seconds = 2.5F;

struct ScoreStep {
  int frame;
  int team;
  bool explained = false;
};

bool are_close(const Timeline& timeline, int a, int b) {
  return std::abs(timeline.time(timeline.clamp(a)) - timeline.time(timeline.clamp(b))) <=
         confirmation_seconds;
}

/// The steps of the score, and one past the end for a last goal that only the header has counted.
std::vector<ScoreStep> score_steps(const Timeline& timeline,
                                   const std::array<int, 2>& final_score) {
  std::vector<ScoreStep> steps;
  for (int frame = 1; frame <= timeline.size(); ++frame) {
    if (frame < timeline.size() && &timeline.board(frame) == &timeline.board(frame - 1)) continue;
    if (timeline.is_missing(frame - 1)) continue;  // it could have risen at any time in between
    const auto& before = timeline.board(frame - 1).score;
    const auto& after = frame < timeline.size() ? timeline.board(frame).score : final_score;
    if (after[0] > before[0]) steps.push_back({frame, 0});
    if (after[1] > before[1]) steps.push_back({frame, 1});
  }
  return steps;
}

/// Marks as explained the nearest step of this team that is close enough to the frame.
bool claim_step(std::vector<ScoreStep>& steps, int frame, int team, const Timeline& timeline) {
  ScoreStep* best = nullptr;
  const auto distance = [&](const ScoreStep& step) {
    return std::abs(step.frame - timeline.clamp(frame));
  };
  for (ScoreStep& step : steps) {
    if (step.explained || step.team != team || !are_close(timeline, step.frame, frame)) continue;
    if (best == nullptr || distance(step) < distance(*best)) best = &step;
  }
  if (best != nullptr) best->explained = true;
  return best != nullptr;
}

bool cannot_be_confirmed(int frame, const Timeline& timeline) {
  return timeline.size() == 0 || std::ranges::any_of(timeline.missing, [&](FrameRange range) {
           return are_close(timeline, frame, std::clamp(frame, range.first, range.end));
         });
}

/// The player whose goal counter rose then, since names can repeat or differ from the header's.
std::optional<PlayerId> find_scorer(const Goal& goal, const Journal& journal,
                                    const Identities& identities, const Match& match) {
  std::optional<PlayerId> credited;
  for (const Journal::Credit& credit : journal.credits) {
    if (credit.type != EventType::goal || !are_close(match.timeline, credit.frame, goal.frame)) {
      continue;
    }
    credited = identities.player_of_participant[credit.participant];
    if (journal.participants[credit.participant].name == goal.scorer) return credited;
  }
  const auto has_name = [&](const Player& player) {
    return player.name == goal.scorer && player.team == goal.team;
  };
  if (std::ranges::count_if(match.players, has_name) != 1) return credited;
  return std::ranges::find_if(match.players, has_name)->id;
}

/// Some modes count points without goals; only a goal stops the play.
bool ends_play(const ScoreStep& step, const Timeline& timeline) {
  if (step.frame < timeline.size() && timeline.starts_scene(step.frame)) return true;
  for (int frame = step.frame; frame < timeline.size() && are_close(timeline, frame, step.frame);
       ++frame) {
    if (timeline.board(frame).phase == Phase::celebration) return true;
  }
  return false;
}

}  // namespace

void find_goals(const wire::Outline& outline, const Journal& journal, const Identities& identities,
                Match& match) {
  const Timeline& timeline = match.timeline;
  match.final_score = {integer_of(outline.properties, "Team0Score"),
                       integer_of(outline.properties, "Team1Score")};
  std::vector<ScoreStep> steps = score_steps(timeline, match.final_score);

  for (const wire::HeaderGoal& listed : wire::header_goals(outline)) {
    if (listed.frame < 0 || (listed.team != 0 && listed.team != 1)) continue;
    if (claim_step(steps, listed.frame, listed.team, timeline) ||
        cannot_be_confirmed(listed.frame, timeline)) {
      Goal& goal = match.goals.emplace_back(Goal{listed.frame, listed.team, {}, listed.scorer});
      goal.player = find_scorer(goal, journal, identities, match);
    } else if (claim_step(steps, listed.frame, 1 - listed.team, timeline)) {
      match.goals.push_back({listed.frame, 1 - listed.team});
    }
  }
  for (const ScoreStep& step : steps) {
    if (!step.explained && ends_play(step, timeline))
      match.goals.push_back({step.frame, step.team});
  }
  std::ranges::stable_sort(match.goals, {}, &Goal::frame);

  if (timeline.size() == 0) return;
  for (std::size_t team = 0; team < 2; ++team) {
    match.final_score[team] = std::max(match.final_score[team], timeline.boards.back().score[team]);
  }
  for (const Goal& goal : match.goals) {
    match.events.push_back({match.frame_showing(goal), EventType::goal, goal.player, goal.team});
  }
}

}  // namespace runback::rocket_league
