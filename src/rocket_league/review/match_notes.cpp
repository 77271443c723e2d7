#include "rocket_league/review/match_notes.hpp"

#include "rocket_league/game/playlists.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/plays.hpp"
#include "rocket_league/review/deciding_plays.hpp"

namespace runback::rocket_league {

MatchNotes notes_on(const Match& match, PlayerId player) {
  const Player& noted = match.player(player);
  MatchNotes notes{.findings = {},
                   .player = noted.name,
                   .account = noted.account.value_or(noted.name),
                   .playlist = std::string(
                       playlist_name(match.playlist.value_or(-1)).value_or(match.mode->name))};
  if (match.timeline.size() == 0) return notes;
  const Appraiser appraiser(match, match.timeline.all());
  notes.findings.moments = moments_of(appraiser, player);
  for (const Found& found : notes.findings.moments)
    notes.situations.push_back(situation_of(appraiser.view(), found));
  if (!appraiser.view().knows_danger()) return notes;
  notes.figures = figures_of(appraiser, player);
  notes.deciding = deciding_plays(appraiser, player, notes.findings.moments);
  return notes;
}

bool NotedMoment::is_same_play_as(const NotedMoment& other) const {
  return match == other.match && are_one_play(found(), other.found());
}

Searched search_and_note(const Searcher& searcher, const inputs::Input& input,
                         wire::Verify checksums, MatchNotes& notes) {
  Searched searched = searcher.search_with(input, checksums, [&](Searched& wanted) {
    notes = notes_on(wanted.match, wanted.player.value_or(0));
    wanted.moments = notes.findings.moments;
  });
  notes.findings = static_cast<const Findings&>(searched);
  if (!searched.error) notes.recording = recording_of(searched.match, searched.player);
  return searched;
}

}  // namespace runback::rocket_league
