#include "rocket_league/read/outcome.hpp"

#include <cstdint>
#include <string_view>

#include "rocket_league/read/passes.hpp"

namespace runback::rocket_league {
namespace {

bool is_set(const wire::Properties& header, std::string_view key) {
  const auto* flag = wire::find<wire::BoolProperty>(header, key);
  return flag != nullptr && flag->raw != 0;
}

}  // namespace

Outcome outcome_of(const wire::Properties& header, std::array<int, 2> score, Outcome in_stream) {
  const bool says_forfeit = is_set(header, "bForfeit");
  const bool forfeit = says_forfeit || in_stream.forfeit;
  if (const auto* team = wire::find<std::int32_t>(header, "WinningTeam"))
    return {*team == 0 || *team == 1 ? std::optional<int>(*team) : std::nullopt, forfeit};
  if (is_set(header, "bIsUnfinishedMatchReplay")) return {std::nullopt, forfeit};
  if (says_forfeit) return {0, true};  // a header leaves out what is 0
  if (in_stream.winner || score[0] == score[1]) return in_stream;
  return {score[1] > score[0] ? 1 : 0, forfeit};
}

void find_outcome(const wire::Outline& outline, const Journal& journal, Match& match) {
  if (match.mode->name == "training") return;
  Outcome in_stream;
  for (const Journal::GameSignal& signal : journal.game_signals) {
    if (signal.type == Journal::GameSignal::forfeit) in_stream.forfeit = signal.value != 0;
    if (signal.type == Journal::GameSignal::winner)
      in_stream.winner =
          signal.team_actor != Journal::none ? journal.teams[signal.team_actor] : std::nullopt;
  }
  const Outcome outcome = outcome_of(outline.properties, match.final_score, in_stream);
  match.winner = outcome.winner;
  match.forfeit = outcome.forfeit;
}

}  // namespace runback::rocket_league
