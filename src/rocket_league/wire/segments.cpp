#include "rocket_league/wire/segments.hpp"

#include <bit>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/wire/bit_reader.hpp"

namespace runback::rocket_league::wire {
namespace {

bool follows(const Keyframe& keyframe, const Keyframe& previous, const Container& container) {
  BitReader bits(container.stream, keyframe.bit_position);
  return keyframe.frame > previous.frame && keyframe.bit_position > previous.bit_position &&
         bits.take(32) == std::bit_cast<std::uint32_t>(keyframe.time) && !bits.overran();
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

std::vector<Segment> split_into_segments(const Container& container) {
  const std::int32_t count = frame_count(container);
  const std::vector<Keyframe>& keyframes = container.keyframes;
  std::vector<Segment> segments;
  Segment open{0, count, 0, std::nullopt};
  for (std::size_t i = 1; i < keyframes.size() && keyframes[i].frame < count; ++i) {
    if (keyframes[i].frame <= 0 || !follows(keyframes[i], keyframes[i - 1], container)) {
      return {{0, count, 0, std::nullopt}};
    }
    segments.push_back(
        {open.first_frame, keyframes[i].frame, open.first_bit, keyframes[i].bit_position});
    open.first_frame = keyframes[i].frame;
    open.first_bit = keyframes[i].bit_position;
  }
  segments.push_back(open);
  return segments;
}

bool only_zeros_from(Bytes stream, std::size_t bit) {
  for (BitReader bits(stream, bit); !bits.overran();) {
    if (bits.take(BitWindow::capacity) != 0) return false;
  }
  return true;
}

}  // namespace runback::rocket_league::wire
