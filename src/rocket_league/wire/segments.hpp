#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league::wire {

/// The frames from one keyframe to the next. Values carry no length, so a misread shows only some
/// bits later; ending on exactly the next keyframe's bit is the proof that there was none.
struct Segment {
  std::int32_t first_frame = 0;
  std::int32_t end_frame = 0;
  std::size_t first_bit = 0;
  std::optional<std::size_t> end_bit;  ///< unknown for the last segment
};

/// The header's number of frames, refused if the limits or the stream's size rule it out.
std::int32_t frame_count(const Container& container);

/// One segment for the whole stream if the keyframe table does not fit the stream, as in files
/// that other tools have written.
std::vector<Segment> split_into_segments(const Container& container);

/// Whether only padding follows this bit of the stream.
bool only_zeros_from(Bytes stream, std::size_t bit);

}  // namespace runback::rocket_league::wire
