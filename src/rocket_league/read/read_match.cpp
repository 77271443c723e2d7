#include "rocket_league/read/read_match.hpp"

#include <algorithm>
#include <utility>

#include "rocket_league/read/passes.hpp"
#include "rocket_league/wire/marks.hpp"
#include "rocket_league/wire/segments.hpp"

namespace runback::rocket_league {

Match read_match(Bytes file) {
  const wire::Container container = wire::read_container(file);
  Journal journal = write_journal(container);

  Match match;
  match.label = wire::label_of(container);
  match.arena = arena_of(match.label.map);
  match.guid = journal.guid;
  match.records_boost = journal.records_boost && !journal.unknown.has_any(needs::boost);
  match.unknown = journal.unknown;
  match.playlist = journal.playlist;
  match.marks = wire::estimate_marks(container);
  match.warnings = wire::warnings_about(container);
  match.warnings.insert(match.warnings.end(), journal.warnings.begin(), journal.warnings.end());

  drop_left_overs(journal, match);
  build_timeline(container, journal, match.timeline);
  classify_mode(journal, match);
  const Identities identities = assign_identities(journal, match);
  hand_over_records(journal, identities, match);
  find_carries(journal, identities, match);
  find_pads(journal, identities, match);
  hand_over_car_signals(journal, identities, match);
  find_recorder(container, journal, identities, match);
  find_goals(container, journal, identities, match);
  explain_score(match);
  find_outcome(container, journal, match);
  add_joins_and_leaves(journal, identities, match);
  find_ball_cams(journal, identities, match);
  find_camera_settings(journal, identities, match);
  add_recorded_events(container, journal, identities, match);
  fill_score_lines(container, journal, identities, match);
  std::ranges::stable_sort(match.events, comes_before);
  find_contradictions(match);
  return match;
}

}  // namespace runback::rocket_league
