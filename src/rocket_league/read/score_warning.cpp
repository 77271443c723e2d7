// Why a match's goals do not add up to its score.

#include <algorithm>
#include <string>

#include "core/format.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

std::optional<int> frame_of_reset(const Timeline& timeline) {
  for (int frame = timeline.size() - 1; frame > 0; --frame) {
    const auto& now = timeline.board(frame).score;
    const auto& before = timeline.board(frame - 1).score;
    if (now[0] < before[0] || now[1] < before[1]) return frame;
  }
  return std::nullopt;
}

std::string reason_for_difference(const Match& match, const std::array<int, 2>& goals) {
  const Timeline& timeline = match.timeline;
  if (timeline.size() == 0) return "only the header lists goals";
  if (match.mode->name == "training") return "training does not count every goal";
  if (const auto reset = frame_of_reset(timeline))
    return formatted("the score is reset at frame {}", *reset);
  if (const auto start = score_before_recording(match); start != std::array{0, 0})
    return formatted("the recording begins at {} to {}", start[0], start[1]);
  if (!timeline.missing.empty()) return "some goals may lie in the missing frames";
  const auto& last = timeline.boards.back().score;
  if (last == goals) return "the header counts goals that the frames do not show";
  if (last[0] >= goals[0] && last[1] >= goals[1])
    return "the score seems to count points, and not goals";
  return "the replay has goals that moved no score";
}

}  // namespace

void explain_score(Match& match) {
  const std::array goals = match.goal_counts();
  if (goals == match.final_score) return;
  match.score_warning =
      formatted("the goals are {} to {}, but the score is {} to {}: {}", goals[0], goals[1],
                match.final_score[0], match.final_score[1], reason_for_difference(match, goals));
}

}  // namespace runback::rocket_league
