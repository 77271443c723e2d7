// The game mode, and how the match departs from that mode's standard rules.

#include <algorithm>
#include <string_view>
#include <vector>

#include "rocket_league/game/ball_looks.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/game/playlists.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// A ball without records is an aid, or is left over from another match.
bool is_played_ball(const Journal::Body& body) {
  return body.is_ball && !body.records.empty();
}

bool has_ball(const Journal& journal, auto condition) {
  return std::ranges::any_of(journal.bodies, [&](const Journal::Body& body) {
    return is_played_ball(body) && condition(body);
  });
}

std::string_view mode_by_archetypes(const Journal& journal) {
  std::vector<std::string_view> archetypes = journal.items;
  for (const Journal::Game& game : journal.games) {
    if (!game.is_left_over) archetypes.push_back(game.archetype);
  }
  for (const ModeClue& clue : mode_clues()) {
    if (std::ranges::any_of(archetypes, [&](auto name) { return contains(name, clue.text); }))
      return clue.mode;
  }
  return "other";
}

/// Rumble and Snow Day began as Soccar with mutators, and had no game of their own.
const Mode& mode_of(const Journal& journal) {
  const Mode& stated = mode_named(mode_by_archetypes(journal));
  if (stated.name != "soccar") return stated;
  if (const auto listed = mode_of_playlist(journal.playlist.value_or(-1)))
    return mode_named(*listed);
  const Mode& snow_day = mode_named("snow-day");
  const auto is_puck = [&](auto& ball) { return contains(ball.archetype, snow_day.ball); };
  return has_ball(journal, is_puck) ? snow_day : stated;
}

/// Those in force during play. The winners get unlimited boost for their celebration, for example.
std::vector<std::string_view> settings_in_play(const Journal& journal, const Timeline& timeline) {
  if (journal.settings.empty()) return {};
  // Under lag, the ball's removal can be all that shows the end of the match.
  int end_of_play = 0;
  for (const Journal::Body& body : journal.bodies) {
    if (is_played_ball(body)) end_of_play = std::max(end_of_play, body.frames.end);
  }
  if (end_of_play == 0 || end_of_play > timeline.size()) end_of_play = timeline.size();
  std::vector<int> live;
  for (int frame = 0; frame < end_of_play; ++frame) {
    if (timeline.board(frame).phase == Phase::play) live.push_back(frame);
  }
  std::vector<std::string_view> names;
  for (const Journal::Setting& setting : journal.settings) {
    const Journal::Index body =
        setting.part != Journal::none ? journal.car_parts[setting.part].car : setting.ball;
    const int end = body != Journal::none ? journal.bodies[body].frames.end : Journal::forever;
    const auto next = std::ranges::lower_bound(live, setting.frame);
    const bool counts = live.empty() || (next != live.end() && *next < end);
    if (counts && std::ranges::count(names, setting.name) == 0) names.push_back(setting.name);
  }
  return names;
}

}  // namespace

void classify_mode(const Journal& journal, Match& match) {
  const Mode& mode = mode_of(journal);
  match.mode = &mode;

  match.mutators = settings_in_play(journal, match.timeline);
  std::erase(match.mutators, mode.built_in);
  if (has_ball(journal,
               [&](auto& ball) { return !contains(plays_like(ball.archetype), mode.ball); }))
    match.mutators.emplace_back("special ball");
  if (has_ball(journal, [](auto& ball) { return ball.rank > 0; }))
    match.mutators.emplace_back("several balls");
  const auto is_of_items = [](auto& game) {
    return !game.is_left_over && contains(game.archetype, "Item");
  };
  if (!journal.items.empty() || std::ranges::any_of(journal.games, is_of_items))
    match.mutators.emplace_back("items");
  std::ranges::sort(match.mutators);
}

}  // namespace runback::rocket_league
