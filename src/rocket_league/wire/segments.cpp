#include "rocket_league/wire/segments.hpp"

#include <bit>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/wire/bit_reader.hpp"

namespace runback::rocket_league::wire {
namespace {

bool is_confirmed(const Keyframe& keyframe, Bytes stream) {
  return BitReader(stream, keyframe.bit_position).take(32) ==
         std::bit_cast<std::uint32_t>(keyframe.time);
}

}  // namespace

std::int32_t frame_count(const Container& container) {
  constexpr std::size_t smallest_frame_bits = 65;
  const std::int32_t count = integer_of(container.properties, "NumFrames");
  if (count < 0 || std::cmp_greater(count, limits::frames)) {
    fail("header: NumFrames is {}, outside the limits of 0 to {}", count, limits::frames);
  }
  if (static_cast<std::size_t>(count) * smallest_frame_bits > 8 * container.stream.size()) {
    fail("header: NumFrames is {}, more than a stream of {} bytes can hold", count,
         container.stream.size());
  }
  return count;
}

Warnings warnings_about(const Container& container) {
  Warnings warnings = container.warnings();
  if (frame_count(container) == 0) warnings.emplace_back("the replay has no frames");
  return warnings;
}

std::vector<Segment> split_into_segments(const Container& container, Keyframes wanted) {
  const std::int32_t count = frame_count(container);
  std::vector<Segment> segments{{0, count, 0, std::nullopt}};
  for (const Keyframe& keyframe : container.keyframes) {
    Segment& open = segments.back();
    const bool fits = keyframe.frame > open.first_frame && keyframe.frame < count &&
                      keyframe.bit_position > open.first_bit &&
                      keyframe.bit_position / 8 < container.stream.size();
    if (!fits || (wanted == Keyframes::confirmed && !is_confirmed(keyframe, container.stream)))
      continue;
    open.end_frame = keyframe.frame;
    open.end_bit = keyframe.bit_position;
    segments.push_back({keyframe.frame, count, keyframe.bit_position, std::nullopt});
  }
  return segments;
}

std::vector<Segment> missing_runs(const std::vector<Segment>& segments) {
  std::vector<Segment> runs;
  for (const Segment& segment : segments) {
    if (!segment.is_missing) continue;
    if (runs.empty() || runs.back().end_frame != segment.first_frame) runs.push_back(segment);
    runs.back().end_frame = segment.end_frame;
    runs.back().end_bit = segment.end_bit;
  }
  return runs;
}

bool only_zeros_from(Bytes stream, std::size_t bit) {
  for (BitReader bits(stream, bit); !bits.overran();) {
    if (bits.take(BitWindow::capacity) != 0) return false;
  }
  return true;
}

}  // namespace runback::rocket_league::wire
