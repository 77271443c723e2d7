#include "rocket_league/review/deciding_plays.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/format.hpp"
#include "rocket_league/match/match.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/plays.hpp"
#include "rocket_league/moments/sentences.hpp"

namespace runback::rocket_league {
namespace {

constexpr std::size_t most_deciding = 5;

/// How far a goal for or against would move the chance of winning, if both teams score at random,
/// about once a minute between them.
double stake_of(const Match& match, const Found& found) {
  int lead = 0;
  for (const Goal& goal : match.goals) {
    if (goal.frame < found.frames.first) lead += goal.team == 0 ? 1 : -1;
  }
  const double goals_to_come = found.overtime ? 0 : found.clock.value_or(0) / 60.0;
  const auto win_chance = [&](int with_lead) {
    return std::erfc(-with_lead / std::sqrt(goals_to_come + 0.1) / std::numbers::sqrt2) / 2;
  };
  if (!found.moment.goal) return (win_chance(lead + 1) - win_chance(lead - 1)) / 2;
  const Goal& goal = match.goals[static_cast<std::size_t>(*found.moment.goal - 1)];
  return std::abs(win_chance(lead + (goal.team == 0 ? 1 : -1)) - win_chance(lead));
}

}  // namespace

std::vector<Found> deciding_plays(const Appraiser& appraiser, PlayerId player,
                                  std::vector<Found> moments) {
  const Match& match = appraiser.view().match;
  std::erase_if(moments, [](const Found& found) { return found.moment.kind == MomentKind::mark; });
  for (int number = 1; const Goal& goal : match.goals) {
    if (goal.player && goal.player != player &&
        kind_of_goal(match, number, player) == MomentKind::scored) {
      Found found = described(
          appraiser, {match.frame_showing(goal), number, {}, MomentKind::scored}, *goal.player);
      found.text = formatted("{}: {}", match.player(*goal.player).name, found.text);
      moments.push_back(std::move(found));
    }
    ++number;
  }
  std::vector<Found> plays;
  for (const std::size_t index : one_per_play(moments)) {
    if (weight_of(moments[index]) > 0) plays.push_back(moments[index]);
  }
  std::ranges::stable_sort(plays, std::greater(), [&](const Found& found) {
    return weight_of(found) * stake_of(match, found);
  });
  plays.resize(std::min(plays.size(), most_deciding));
  std::ranges::sort(plays, {}, [](const Found& found) { return found.moment.frame; });
  return plays;
}

std::vector<Found> deciding_plays(const Match& match) {
  if (!match.recorder || match.timeline.size() == 0) return {};
  const Appraiser appraiser(match, match.timeline.all());
  return deciding_plays(appraiser, *match.recorder, moments_of(appraiser, *match.recorder));
}

}  // namespace runback::rocket_league
