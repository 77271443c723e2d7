#include "rocket_league/read/outcome.hpp"

#include <cstdint>
#include <string_view>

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

}  // namespace runback::rocket_league
