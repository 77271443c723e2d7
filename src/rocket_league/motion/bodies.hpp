// A body's movement on every frame of a range, from its records.
#pragma once

#include <span>

#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

/// With room for these frames of each track, and no values yet.
void add_rows(MovementTable& table, std::span<const FrameRange> frames);

/// Fills the car's rows, and says for each of the frames whether it touches the ground.
Rows<std::uint8_t> fill_car_rows(MovementTable& table, const Match& match, const CarTrack& car,
                                 FrameRange frames, Gaps gaps);

/// Without what their drivers do.
MovementTable car_movements(const Match& match, FrameRange frames);

}  // namespace runback::rocket_league
