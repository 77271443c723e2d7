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
  bool is_missing = false;             ///< it cannot be decoded
};

/// The header's number of frames, refused if the limits or the stream's size rule it out.
std::int32_t frame_count(const Container& container);
/// What a caller who wants the frames should know before any is decoded.
Warnings warnings_about(const Container& container);

/// A keyframe is confirmed if the stream has its time at its position. One that is only listed may
/// be right all the same, if it is the stream that is damaged.
enum class Keyframes : bool { confirmed, listed };

/// Passes over keyframes that do not fit the stream, as in files that other tools have written.
std::vector<Segment> split_into_segments(const Container& container,
                                         Keyframes wanted = Keyframes::confirmed);

/// One for each run of missing segments.
std::vector<Segment> missing_runs(const std::vector<Segment>& segments);

/// Whether only padding follows this bit of the stream.
bool only_zeros_from(Bytes stream, std::size_t bit);

}  // namespace runback::rocket_league::wire
