// The tables of touches, shots, kickoffs and possessions. They have the replay's own frames.
#pragma once

#include "core/table.hpp"
#include "rocket_league/analysis/samples.hpp"

namespace runback::rocket_league {

Table touches_table(const Match& match, const Sampling& sampling);
Table shots_table(const Match& match, const Sampling& sampling);
Table danger_table(const Match& match, const Sampling& sampling);
Table kickoffs_table(const Match& match, const Sampling& sampling);
Table possessions_table(const Match& match, const Sampling& sampling);

}  // namespace runback::rocket_league
