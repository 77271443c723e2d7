#include "rocket_league/wire/decoder.hpp"

#include <string>

namespace runback::rocket_league::wire {

DecoderState::DecoderState(const Container& container)
    : container_(container),
      format_(container),
      schema_(container),
      actors_(format_.channel_count) {}

BitReader DecoderState::begin_frame(BitReader bits, std::int32_t number) {
  constexpr float longest_time = 1e7F;  // months
  const float previous_time = frame_.time;
  frame_.number = number;
  last_slot_ = nullptr;
  ValueReader(bits, format_, arena_)(frame_.time, frame_.delta);
  if (bits.overran()) fail("the stream ends before this frame");
  const bool plausible = frame_.time >= previous_time && frame_.time < longest_time &&
                         frame_.delta >= 0 && frame_.delta < longest_time;
  if (!plausible) {
    fail("expected a time from {} s on, but found {} s with a step of {} s", previous_time,
         frame_.time, frame_.delta);
  }
  return bits;
}

BitReader DecoderState::read_spawn(BitReader bits, Spawn& spawn) {
  ValueReader read(bits, format_, arena_);
  if (format_.spawns_have_names) read(spawn.name.emplace());
  read(spawn.archetype);
  const ClassLayout& layout = schema_.layout_of(spawn.object(), spawn.name);
  if (layout.row->spawn_data != SpawnData::none) read(spawn.location);
  if (layout.row->spawn_data == SpawnData::pose) read(spawn.rotation);

  LiveActor& actor = actors_[static_cast<std::size_t>(spawn.actor)];
  spawn.actor_class = layout.row;
  spawn.restated = actor.layout != nullptr && actor.archetype == spawn.object();
  actor = {&layout, spawn.object()};
  return bits;
}

void DecoderState::end_segment(const Segment& segment, std::size_t bit) const {
  if (segment.end_bit && bit != *segment.end_bit) {
    fail("frames {} to {} end at bit {}, but the next keyframe is at bit {}", segment.first_frame,
         segment.end_frame - 1, bit, *segment.end_bit);
  }
  if (!segment.end_bit && !only_zeros_from(container_.stream, bit)) {
    fail("data follows the last of the {} frames that the header announces", segment.end_frame);
  }
}

void DecoderState::locate_and_rethrow(const Error& error) const {
  std::string place = formatted("network stream, frame {}", frame_.number);
  if (last_slot_ != nullptr && last_slot_->attribute == Slot::undeclared) {
    explain_and_rethrow(Error(place + ": an actor has an attribute that its class lacks"),
                        container_);
  }
  if (last_slot_ != nullptr) {
    place += formatted(", {} {}", last_slot_->kind == Kind::unknown ? "at" : "at or after",
                       schema_.name_of(last_slot_->attribute).utf8());
  }
  explain_and_rethrow(Error(formatted("{}: {}", place, error.what())), container_);
}

}  // namespace runback::rocket_league::wire
