// What the container alone says about a replay's marks and goals.
#pragma once

#include <string>
#include <vector>

#include "rocket_league/wire/container.hpp"
#include "runback/marks.hpp"

namespace runback::rocket_league::wire {

/// A mark this soon after a goal means that goal.
constexpr float goal_afterglow_seconds = 7;

struct HeaderGoal {
  int frame = 0;
  int team = 0;
  std::string scorer;
};

ReplayLabel label_of(const Outline& outline);
std::vector<HeaderGoal> header_goals(const Outline& outline);
/// The frame rate that the game aimed at. The real one is often lower.
float nominal_frame_rate(const Outline& outline);

/// Seconds since the first frame, going by the keyframes. Empty if there are none before it.
std::optional<float> estimate_time(int frame, const Outline& outline);

/// The user's marks by frame, with kinds and times estimated from the header and the keyframes.
std::vector<Mark> estimate_marks(const Outline& outline);

MarkedReplay read_marks(ByteReader file, Verify checksums = Verify::header);

}  // namespace runback::rocket_league::wire

namespace runback::rocket_league {

/// "2026-04-28 09:30", or "-".
std::string readable_date(const ReplayLabel& label);

}  // namespace runback::rocket_league
