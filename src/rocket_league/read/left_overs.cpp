// A server can go on sending the game of an earlier match, with its ball and its teams, beside the
// one that is played.

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

/// How often each game's clock or state changes. Keyframes repeat those of one that is over.
std::vector<int> changes_of_games(const Journal& journal) {
  std::vector<int> changes(journal.games.size());
  std::map<std::pair<Journal::Index, Journal::GameSignal::Type>, int> last;
  for (const Journal::GameSignal& signal : journal.game_signals) {
    if (signal.game == Journal::none) continue;
    int& value = last.try_emplace({signal.game, signal.type}, signal.value).first->second;
    if (std::exchange(value, signal.value) != signal.value) ++changes[signal.game];
  }
  return changes;
}

}  // namespace

void drop_left_overs(Journal& journal, Match& match) {
  std::vector<Journal::Game>& games = journal.games;
  if (games.size() < 2) return;
  const std::vector<int> changes = changes_of_games(journal);
  // They are in the order of their first frames, so one pass meets all that exist together.
  for (std::size_t played = 0, game = 1; game < games.size(); ++game) {
    if (games[game].frames.first >= games[played].frames.end) {
      played = game;
    } else if (changes[game] > changes[played]) {
      games[std::exchange(played, game)].is_left_over = true;
    } else {
      games[game].is_left_over = changes[game] < changes[played];
    }
  }
  if (std::ranges::none_of(games, &Journal::Game::is_left_over)) return;

  const auto is_left_over = [&](Journal::Index game) {
    return game != Journal::none && games[game].is_left_over;
  };
  std::erase_if(journal.game_signals, [&](const Journal::GameSignal& signal) {
    return is_left_over(signal.game) || (signal.team_actor != Journal::none &&
                                         is_left_over(journal.game_of_team[signal.team_actor]));
  });
  std::erase_if(journal.settings, [&](const Journal::Setting& setting) {
    return setting.ball != Journal::none && is_left_over(journal.bodies[setting.ball].game);
  });
  for (Journal::Body& body : journal.bodies) {
    if (is_left_over(body.game)) body.records.clear();
  }
  match.contradictions.emplace_back(
      "the replay also holds the game of an earlier match, which is left out with its ball");
}

}  // namespace runback::rocket_league
