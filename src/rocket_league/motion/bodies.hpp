// A body's state on every frame of a range, from its records.
#pragma once

#include <span>

#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

/// Room for these frames of each track, which append_rows() then fills track by track.
void reserve_rows(BodyTable& table, std::span<const FrameRange> frames);
void append_rows(BodyTable& table, const Match& match, const Track& track, FrameRange frames,
                 Gaps gaps);

/// Without what their drivers do.
BodyTable car_bodies(const Match& match, FrameRange frames);
RigidBody car_body_at(const Match& match, const CarTrack& car, int frame);

}  // namespace runback::rocket_league
