#include "rocket_league/moments/copies.hpp"

#include "core/format.hpp"

namespace runback::rocket_league {

Recording recording_of(const Match& match, std::optional<PlayerId> player) {
  const std::string& id = match.guid.empty() ? match.label.id : match.guid;
  if (id.empty()) return {};
  const std::string whose =
      player ? match.player(*player).account.value_or(match.player(*player).name) : "";
  // With the score, in case a lobby keeps its guid for a rematch.
  return {formatted("{}/{}:{}/{}", id, match.final_score[0], match.final_score[1], whose),
          {static_cast<int>(match.marks.size()), match.warnings.empty() ? 1 : 0,
           match.timeline.size()}};
}

}  // namespace runback::rocket_league
