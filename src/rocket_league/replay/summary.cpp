#include "rocket_league/replay/summary.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/playlists.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/read/outcome.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

std::string arena_name(const Arena* arena) {
  return std::string(arena != nullptr ? arena->name : "");
}

std::vector<Goal> goals_with_clocks(const Match& match) {
  std::vector<Goal> goals = match.goals;
  if (match.timeline.size() == 0) return goals;
  for (Goal& goal : goals) {
    const Scoreboard& board = match.timeline.board(match.frame_showing(goal));
    goal.clock = board.clock;
    goal.overtime = board.overtime;
  }
  return goals;
}

}  // namespace

Summary summarise(const Match& match) {
  const std::vector<float>& times = match.timeline.times;
  const double seconds = times.empty() ? 0 : double{times.back()} - times.front();
  return {.label = match.label,
          .guid = match.guid,
          .mode = std::string(match.mode->name),
          .mutators = {match.mutators.begin(), match.mutators.end()},
          .frames = match.timeline.size(),
          .seconds = std::round(seconds * 100) / 100,
          .score = match.final_score,
          .players = match.players,
          .recorder = match.recorder,
          .goals = goals_with_clocks(match),
          .marks = resolve_marks(match),
          .missing = match.timeline.missing,
          .warnings = match.all_warnings(),
          .arena = arena_name(match.arena),
          .playlist = match.playlist,
          .playlist_name = std::string(playlist_name(match.playlist.value_or(-1)).value_or("")),
          .recorder_basis = match.recorder_basis,
          .winner = match.winner,
          .forfeit = match.forfeit};
}

Summary summarise(const wire::Outline& header) {
  const wire::Properties& properties = header.properties;
  const int frames = std::max(0, integer_of(properties, "NumFrames"));
  const float nominal_seconds = static_cast<float>(frames) / wire::nominal_frame_rate(header);
  Summary summary{
      .label = wire::label_of(header),
      .mode = "unknown",
      .frames = frames,
      .seconds = std::round(wire::estimate_time(frames - 1, header).value_or(nominal_seconds)),
      .score = {integer_of(properties, "Team0Score"), integer_of(properties, "Team1Score")},
      .marks = wire::estimate_marks(header),
      .missing = {{0, frames}},
      .warnings = header.damage};
  const Outcome outcome = outcome_of(properties, summary.score);
  summary.winner = outcome.winner;
  summary.forfeit = outcome.forfeit;
  summary.arena = arena_name(arena_of(summary.label.map));
  for (const wire::Properties& line : elements_of(properties, "PlayerStats")) {
    const auto* bot = wire::find<wire::BoolProperty>(line, "bBot");
    summary.players.push_back({static_cast<PlayerId>(summary.players.size()), text_of(line, "Name"),
                               integer_of(line, "Team") == 1 ? 1 : 0, std::nullopt,
                               bot != nullptr && bot->raw != 0});
  }
  for (const wire::HeaderGoal& goal : wire::header_goals(header)) {
    summary.goals.push_back({goal.frame, goal.team, std::nullopt, goal.scorer});
  }
  return summary;
}

}  // namespace runback::rocket_league
