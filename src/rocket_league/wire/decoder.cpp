#include "rocket_league/wire/decoder.hpp"

#include <string>

namespace runback::rocket_league::wire {

DecoderState::DecoderState(const Container& container, const Repairs& repairs)
    : container_(container),
      repairs_(repairs),
      format_(container),
      schema_(container, repairs.segments.empty() ? UnknownClasses::refuse : UnknownClasses::infer),
      actors_(format_.channel_count) {
  for (const auto& [attribute, guess] : repairs.guesses) schema_.forget_kind(attribute);
}

// The hot loop checks its position only between values, so more bytes must follow a segment than it
// can pass meanwhile: one record's start, one rigid body of 35 bytes, and the last load.
std::size_t DecoderState::begin_segment(const Segment& segment) {
  constexpr std::size_t slack = 128;
  const Bytes stream = container_.stream;
  const std::size_t end = segment.end_bit ? (*segment.end_bit + 7) / 8 : stream.size();
  segment_ = stream.substr(0, end).substr(segment.first_bit / 8);
  if (end + slack > stream.size()) {
    padded_segment_.reserve(segment_.size() + slack);
    padded_segment_.assign(segment_).append(slack, '\0');
    segment_ = Bytes(padded_segment_).substr(0, segment_.size());
  }
  return segment.first_bit % 8;
}

RUNBACK_FLATTEN std::size_t DecoderState::read_spawn(std::size_t position, Spawn& spawn) {
  PaddedBitReader bits(segment_, position);
  ValueReader read(bits, format_, scratch_);
  const ClassLayout& layout = spawn.read(read, schema_);

  LiveActor& actor = actors_[static_cast<std::size_t>(spawn.actor)];
  spawn.restated = actor.slots != nullptr && actor.archetype == spawn.object();
  actor.slots = layout.slots.data();
  actor.bound = layout.bound;
  actor.archetype = spawn.object();
  return bits.position();
}

std::size_t DecoderState::read_rare_value(std::size_t position, Kind kind) {
  BitReader bits(segment_, position);
  scratch_.clear();
  const auto guess =
      kind == unknown_kind ? repairs_.guesses.find(last_slot_->attribute) : repairs_.guesses.end();
  if (guess == repairs_.guesses.end()) {
    read_value(bits, kind, format_, scratch_, rare_value_);
  } else {
    const auto [guessed_kind, extra_bits] = guess->second;
    if (guessed_kind != unknown_kind)
      read_value(bits, guessed_kind, format_, scratch_, rare_value_);
    bits.seek(bits.position() + extra_bits);
    rare_value_ = std::monostate();
  }
  if (bits.overran()) refuse_overrun();
  return bits.position();
}

void DecoderState::end_segment(const Segment& segment, std::size_t position) const {
  const std::size_t bit = (segment.first_bit / 8 * 8) + position;
  if (segment.end_bit && bit != *segment.end_bit) {
    fail("frames {} to {} end at bit {}, but the next keyframe is at bit {}", segment.first_frame,
         segment.end_frame - 1, bit, *segment.end_bit);
  }
  if (!segment.end_bit && !only_zeros_from(container_.stream, bit)) {
    fail("data follows the last of the {} frames that the header announces", segment.end_frame);
  }
}

void DecoderState::refuse_time(float time, float delta) const {
  fail("expected a time from {} s on, but found {} s with a step of {} s", frame_.time, time,
       delta);
}

void DecoderState::refuse_overrun() {
  fail("the frame runs past the next keyframe or the end of the stream");
}

void DecoderState::locate_and_rethrow(const Error& error) const {
  std::string place = formatted("network stream, frame {}", frame_.number);
  if (last_slot_ != nullptr && last_slot_->attribute == Slot::undeclared) {
    explain_and_rethrow(Error(place + ": an actor has an attribute that its class lacks"),
                        container_);
  }
  if (last_slot_ != nullptr) {
    place += formatted(", {} {}", last_slot_->kind == unknown_kind ? "at" : "at or after",
                       schema_.name_of(last_slot_->attribute).utf8());
  }
  explain_and_rethrow(Error(formatted("{}: {}", place, error.what())), container_);
}

}  // namespace runback::rocket_league::wire
