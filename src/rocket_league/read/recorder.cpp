// Who recorded the replay. Only some headers say so; the rest is narrowed down clue by clue.

#include <algorithm>
#include <set>
#include <vector>

#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

using Index = Journal::Index;

/// The game counts everyone's boost grants but the recorder's own.
std::set<PlayerId> takers_without_grants(const Journal& journal, const Identities& identities,
                                         const Match& match) {
  std::set<PlayerId> players;
  if (!journal.counts_boost_grants) return players;
  for (const Event& event : match.events) {
    if (event.type == EventType::pickup && event.player) players.insert(*event.player);
  }
  for (const Journal::CarPart& part : journal.car_parts) {
    const auto driver = identities.driver(part.car);
    if (driver && part.was_granted_boost) players.erase(*driver);
  }
  return players;
}

/// Online, only the server's own recording sees a goal replay begin.
bool recorded_by_server(const wire::Container& container, const Journal& journal) {
  if (text_of(container.properties, "MatchType") == "Offline") return false;
  return std::ranges::any_of(journal.game_signals, [&](const Journal::GameSignal& signal) {
    return signal.type == Journal::GameSignal::state_name &&
           container.name(signal.value) == "ReplayPlayback";
  });
}

}  // namespace

void find_recorder(const wire::Container& container, const Journal& journal,
                   const Identities& identities, Match& match) {
  const std::vector<Journal::Participant>& participants = journal.participants;
  std::vector<Index> candidates;
  for (Index i = 0; i < participants.size(); ++i) {
    if (!participants[i].bot) candidates.push_back(i);
  }
  if (candidates.empty()) return;

  const auto narrow = [&](auto clue) {
    const bool applies = std::ranges::any_of(candidates, clue);
    if (applies) std::erase_if(candidates, [&](Index i) { return !clue(i); });
    return applies;
  };
  const auto settled = [&] {
    return std::ranges::all_of(candidates, [&](Index i) {
      return identities.player_of_participant[i] ==
             identities.player_of_participant[candidates.front()];
    });
  };

  const std::string name = text_of(container.properties, "PlayerName");
  const bool named = narrow([&](Index i) { return !name.empty() && participants[i].name == name; });
  const bool has_history = narrow([&](Index i) { return participants[i].has_history; });
  if (!named && !has_history && recorded_by_server(container, journal)) return;
  const std::set<PlayerId> ungranted = takers_without_grants(journal, identities, match);
  narrow([&](Index i) {
    return ungranted.contains(identities.player_of_participant[i].value_or(-1));
  });

  if (settled()) match.recorder_basis = RecorderBasis::replay;
  narrow([&](Index i) { return identities.player_of_participant[i].has_value(); });
  const int team = integer_of(container.properties, "PrimaryPlayerTeam");
  narrow([&](Index i) { return participants[i].team == team; });
  match.recorder = identities.player_of_participant[std::ranges::min(
      candidates, {}, [&](Index i) { return participants[i].actor; })];
  if (!match.recorder) match.recorder_basis = RecorderBasis::guess;
  match.local_player = match.recorder;
}

}  // namespace runback::rocket_league
