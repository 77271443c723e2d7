// The steps from a journal to a match, in the order in which they run.
#pragma once

#include "rocket_league/match/match.hpp"
#include "rocket_league/read/identities.hpp"
#include "rocket_league/read/journal.hpp"
#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league {

void drop_left_overs(Journal& journal, Match& match);
void build_timeline(const wire::Container& container, const Journal& journal, Timeline& timeline);
void classify_mode(const Journal& journal, Match& match);
// assign_identities() runs here.
void hand_over_records(Journal& journal, const Identities& identities, Match& match);
void find_carries(const Journal& journal, const Identities& identities, Match& match);
void find_pads(const Journal& journal, const Identities& identities, Match& match);
void hand_over_car_signals(Journal& journal, const Identities& identities, Match& match);
void find_recorder(const wire::Container& container, const Journal& journal,
                   const Identities& identities, Match& match);
void find_goals(const wire::Outline& outline, const Journal& journal, const Identities& identities,
                Match& match);
/// Without a goal of the first few frames. The match must have frames, and its goals.
std::array<int, 2> score_before_recording(const Match& match);
void explain_score(Match& match);
void find_outcome(const wire::Outline& outline, const Journal& journal, Match& match);
void add_joins_and_leaves(const Journal& journal, const Identities& identities, Match& match);
void find_ball_cams(const Journal& journal, const Identities& identities, Match& match);
void find_camera_settings(const Journal& journal, const Identities& identities, Match& match);
void add_recorded_events(const wire::Outline& outline, const Journal& journal,
                         const Identities& identities, Match& match);
void fill_score_lines(const wire::Outline& outline, const Journal& journal,
                      const Identities& identities, Match& match);
void find_contradictions(Match& match);

}  // namespace runback::rocket_league
