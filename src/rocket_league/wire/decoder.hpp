// Streams the records of a replay to a handler, allocating nothing for each.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/arena.hpp"
#include "core/format.hpp"
#include "core/intrinsics.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/records.hpp"
#include "rocket_league/wire/schema.hpp"
#include "rocket_league/wire/segments.hpp"
#include "rocket_league/wire/value_reader.hpp"

namespace runback::rocket_league::wire {

/// The part of decoding that is the same for every handler.
class DecoderState {
 protected:
  struct LiveActor {
    const ClassLayout* layout = nullptr;
    ObjectId archetype{};
  };

  explicit DecoderState(const Container& container);

  /// Reads the frame's time, and refuses one that no game would write.
  [[nodiscard]] BitReader begin_frame(BitReader bits, std::int32_t number);
  [[nodiscard]] BitReader read_spawn(BitReader bits, Spawn& spawn);
  void end_segment(const Segment& segment, std::size_t bit) const;
  [[noreturn]] void locate_and_rethrow(const Error& error) const;

  const Container& container_;
  StreamFormat format_;
  Schema schema_;
  Arena arena_;
  std::vector<LiveActor> actors_;  // by actor id
  Value rare_value_;
  Frame frame_;
  const Slot* last_slot_ = nullptr;  // in this frame, for error messages
};

template <class Receiver>
class Decoder : DecoderState {
 public:
  Decoder(const Container& container, Receiver& handler)
      : DecoderState(container), handler_(handler) {}

  void run() {
    const std::vector<Segment> segments = split_into_segments(container_);
    try {
      std::size_t bit = 0;
      for (const Segment& segment : segments) {
        bit = decode_frames(segment, bit);
        end_segment(segment, bit);
      }
    } catch (const Error& error) {
      locate_and_rethrow(error);
    }
  }

 private:
  // The reader is a local here and everything that takes it by reference is inlined, so the
  // position never leaves its register.
  RUNBACK_NOINLINE std::size_t decode_frames(const Segment& segment, std::size_t first_bit) {
    BitReader bits(container_.stream, first_bit);
    for (std::int32_t number = segment.first_frame; number < segment.end_frame; ++number) {
      bits = begin_frame(bits, number);
      handler_.on_frame(frame_);
      while (decode_record(bits)) {
      }
      if (bits.overran()) fail("the stream ends in the middle of the frame");
      handler_.on_frame_end();
    }
    return bits.position();
  }

  /// False at the end of the frame.
  RUNBACK_INLINE bool decode_record(BitReader& bits) {
    BitWindow window = bits.window();
    if (!window.flag()) {
      bits.consume(window);
      return false;
    }
    const ActorId actor{window.below(format_.actor_bound)};
    if (!window.flag()) {
      bits.consume(window);
      delete_actor(actor);
    } else if (window.flag()) {
      bits.consume(window);
      bits = spawn_actor(bits, actor);
    } else {
      update_actor(bits, window, actor);
    }
    return true;
  }

  RUNBACK_NOINLINE void delete_actor(ActorId actor) {
    actors_[static_cast<std::size_t>(actor)] = {};
    handler_.on_delete(actor);
  }

  RUNBACK_NOINLINE BitReader spawn_actor(BitReader bits, ActorId actor) {
    Spawn spawn;
    spawn.actor = actor;
    bits = read_spawn(bits, spawn);
    handler_.on_spawn(spawn);
    return bits;
  }

  /// `window` is the one that the record's start came from, and has room for the first stream id.
  RUNBACK_INLINE void update_actor(BitReader& bits, BitWindow window, ActorId actor) {
    const ClassLayout* layout = actors_[static_cast<std::size_t>(actor)].layout;
    if (layout == nullptr) [[unlikely]] {
      fail("actor {} is updated, but was never spawned", static_cast<std::uint32_t>(actor));
    }
    handler_.on_update(actor);
    for (; window.flag(); window = bits.window()) {
      const std::uint32_t stream_id = window.below(layout->bound);
      bits.consume(window);
      const Slot& slot = layout->slots[stream_id];
      last_slot_ = &slot;
      decode_value(bits, slot.kind, {actor, stream_id, slot.attribute});
    }
    bits.consume(window);
  }

  // Five kinds make up nine values in ten, and get a direct path.
  RUNBACK_INLINE void decode_value(BitReader& bits, Kind kind, Update update) {
    if (kind == kind_of<RigidBody>) {
      deliver<RigidBody>(bits, update);
    } else if (kind == kind_of<Byte>) {
      deliver<Byte>(bits, update);
    } else if (kind == kind_of<Boolean>) {
      deliver<Boolean>(bits, update);
    } else if (kind == kind_of<Ref>) {
      deliver<Ref>(bits, update);
    } else if (kind == kind_of<Int>) {
      deliver<Int>(bits, update);
    } else {
      bits = deliver_rare(bits, kind, update);
    }
  }

  template <class T>
  RUNBACK_INLINE void deliver(BitReader& bits, Update update) {
    T value{};
    ValueReader(bits, format_, arena_)(value);
    handler_.on_value(update, value);
  }

  RUNBACK_NOINLINE BitReader deliver_rare(BitReader bits, Kind kind, Update update) {
    arena_.clear();
    bits = read_value(bits, kind, format_, arena_, rare_value_);
    std::visit([&](const auto& value) { handler_.on_value(update, value); }, rare_value_);
    return bits;
  }

  Receiver& handler_;
};

/// Decodes every frame. Throws an Error that names the frame and the attribute if it cannot.
template <std::derived_from<Handler> Receiver>
void decode(const Container& container, Receiver& handler) {
  Decoder<Receiver>(container, handler).run();
}

}  // namespace runback::rocket_league::wire
