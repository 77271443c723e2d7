#include "rocket_league/match/tracker.hpp"

#include <algorithm>
#include <utility>

#include "rocket_league/match/passes.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

/// A new match that inherits the large columns. The passes overwrite every row of them.
Match recycled(Match old) {
  Match match;
  match.balls = std::move(old.balls);
  match.cars = std::move(old.cars);
  match.inputs = std::move(old.inputs);
  match.air = std::move(old.air);
  match.boost = std::move(old.boost);
  return match;
}

}  // namespace

const Match& Tracker::track(Bytes file, Gaps gaps) & {
  const wire::Container container = wire::read_container(file);
  write_journal(container, journal_);

  match_ = recycled(std::move(match_));
  match_.label = wire::label_of(container);
  match_.gaps = gaps;
  match_.guid = journal_.guid;
  match_.marks = wire::estimate_marks(container);
  match_.warnings = container.damage;
  match_.warnings.insert(match_.warnings.end(), journal_.warnings.begin(), journal_.warnings.end());

  build_timeline(container, journal_, match_.timeline);
  classify_mode(journal_, match_);
  const Identities identities = assign_identities(journal_, match_);
  fill_bodies(journal_, identities, match_);
  attach_balls(journal_, identities, match_);
  find_pads(journal_, identities, match_);
  fill_car_states(journal_, identities, match_);
  find_recorder(container, journal_, identities, match_);
  find_goals(container, journal_, identities, match_);
  add_recorded_events(container, journal_, identities, match_);
  fill_records(container, journal_, identities, match_);
  estimate_touches(journal_, identities, match_);
  std::ranges::stable_sort(match_.events, {},
                           [](const Event& event) { return std::pair(event.frame, event.type); });
  return match_;
}

Match Tracker::take(Bytes file, Gaps gaps) {
  track(file, gaps);
  return std::move(match_);
}

}  // namespace runback::rocket_league
