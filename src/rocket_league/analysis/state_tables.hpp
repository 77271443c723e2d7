// The scoreboard, the balls and the cars: at each sample, and at each event.
#pragma once

#include "core/table.hpp"
#include "rocket_league/analysis/samples.hpp"

namespace runback::rocket_league {

Table frames_table(const Match& match, const Sampling& sampling);
Table balls_table(const Match& match, const Sampling& sampling);
Table cars_table(const Match& match, const Sampling& sampling);

// The same columns and `state_frame`. The sampling makes no difference to these.
Table event_frames_table(const Match& match, const Sampling& sampling);
Table event_balls_table(const Match& match, const Sampling& sampling);
Table event_cars_table(const Match& match, const Sampling& sampling);

}  // namespace runback::rocket_league
