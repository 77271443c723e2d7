#include "rocket_league/review/match_notes.hpp"

#include "rocket_league/game/playlists.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/moments/plays.hpp"
#include "rocket_league/review/deciding_plays.hpp"

namespace runback::rocket_league {
namespace {

void note_play(const Match& match, PlayerId player, std::vector<Found>& moments,
               MatchNotes& notes) {
  if (match.timeline.size() == 0) return;
  const Appraiser appraiser(match, match.timeline.all());
  moments = moments_of(appraiser, player);
  for (const Found& found : moments)
    notes.situations.push_back(situation_of(appraiser.view(), found));
  if (!appraiser.view().knows_danger()) return;
  notes.figures = figures_of(appraiser, player);
  notes.deciding = deciding_plays(appraiser, player, moments);
}

}  // namespace

bool NotedMoment::is_same_play_as(const NotedMoment& other) const {
  return match == other.match && are_one_play(found(), other.found());
}

Searched search_and_note(const Searcher& searcher, const inputs::Input& input,
                         wire::Verify checksums, MatchNotes& notes) {
  Searched searched = searcher.search_with(input, checksums, [&](Searched& wanted) {
    const Match& match = wanted.match;
    const Player& player = match.player(wanted.player.value_or(0));
    notes.player = player.name;
    notes.account = player.account.value_or(player.name);
    notes.playlist = playlist_name(match.playlist.value_or(-1)).value_or(match.mode->name);
    note_play(match, player.id, wanted.moments, notes);
  });
  notes.findings = static_cast<const Findings&>(searched);
  if (!searched.error) notes.recording = recording_of(searched.match, searched.player);
  return searched;
}

}  // namespace runback::rocket_league
