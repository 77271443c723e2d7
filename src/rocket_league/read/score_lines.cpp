// Each player's line on the final scoreboard.

#include <algorithm>

#include "rocket_league/read/accounts.hpp"
#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

void raise(ScoreLine& own, const ScoreLine& other) {
  for (int ScoreLine::* count : {&ScoreLine::score, &ScoreLine::goals, &ScoreLine::assists,
                                 &ScoreLine::saves, &ScoreLine::shots, &ScoreLine::damage}) {
    own.*count = std::max(own.*count, other.*count);
  }
}

/// By name and team or, where the header spells the name differently, by account.
std::optional<PlayerId> player_of_line(const wire::Properties& line,
                                       const std::vector<Player>& players) {
  const auto only_one = [&](const auto& is_meant) -> std::optional<PlayerId> {
    if (std::ranges::count_if(players, is_meant) != 1) return std::nullopt;
    return std::ranges::find_if(players, is_meant)->id;
  };
  const auto named = only_one([&, name = text_of(line, "Name")](const Player& player) {
    return player.name == name && player.team == integer_of(line, "Team");
  });
  if (named) return named;

  const std::string ending = account_ending_of(line);
  if (ending.empty()) return std::nullopt;
  return only_one(
      [&](const Player& player) { return player.account && player.account->ends_with(ending); });
}

}  // namespace

void fill_score_lines(const wire::Outline& outline, const Journal& journal,
                      const Identities& identities, Match& match) {
  match.score_lines.resize(match.players.size());
  // A player who rejoins gets their counters back, in a new participant.
  for (std::size_t index = 0; index < journal.participants.size(); ++index) {
    const auto player = identities.player_of_participant[index];
    if (!player) continue;
    const Journal::Participant& participant = journal.participants[index];
    const auto counter = [&](EventType type) {
      return participant.counters[static_cast<std::size_t>(type)];
    };
    ScoreLine& own = match.score_lines[static_cast<std::size_t>(*player)];
    raise(own, {participant.score,
                counter(EventType::goal),
                counter(EventType::assist),
                counter(EventType::save),
                counter(EventType::shot),
                {},
                participant.damage});
  }
  // The header is written after the stream ends, and so also has the last goal.
  for (const wire::Properties& line : elements_of(outline.properties, "PlayerStats")) {
    const auto player = player_of_line(line, match.players);
    if (!player) continue;
    ScoreLine& own = match.score_lines[static_cast<std::size_t>(*player)];
    own.header_name = text_of(line, "Name");
    raise(own, {integer_of(line, "Score"), integer_of(line, "Goals"), integer_of(line, "Assists"),
                integer_of(line, "Saves"), integer_of(line, "Shots")});
  }
  // Dropshot counts each damaged tile as a shot.
  for (ScoreLine& own : match.score_lines) own.shots = std::max(0, own.shots - own.damage);
}

}  // namespace runback::rocket_league
