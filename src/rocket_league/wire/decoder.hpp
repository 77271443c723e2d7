// Streams the records of a replay to a handler, allocating nothing for each.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/dispatch.hpp"
#include "core/format.hpp"
#include "core/scratch_memory.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/records.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "rocket_league/wire/schema.hpp"
#include "rocket_league/wire/segments.hpp"
#include "rocket_league/wire/value_reader.hpp"

namespace runback::rocket_league::wire {

/// The part of decoding that is the same for every handler. Positions count from `segment_`.
class DecoderState {
 protected:
  /// A copy of the class's layout, which saves a dependent load in every record.
  struct alignas(32) LiveActor {
    const Slot* slots = nullptr;
    Bound bound{1};
    ObjectId archetype{};
  };

  DecoderState(const Container& container, const Repairs& repairs);

  /// Each returns the position behind what it has read.
  std::size_t begin_segment(const Segment& segment);
  std::size_t read_spawn(std::size_t position, Spawn& spawn);
  std::size_t read_rare_value(std::size_t position, Kind kind);
  void end_segment(const Segment& segment, std::size_t position) const;

  [[noreturn]] void refuse_time(float time, float delta) const;
  [[noreturn]] static void refuse_overrun();
  [[noreturn]] void locate_and_rethrow(const Error& error) const;

  const Container& container_;
  const Repairs& repairs_;
  StreamFormat format_;
  Schema schema_;
  ScratchMemory scratch_;
  std::vector<LiveActor> actors_;  // by actor id
  Bytes segment_;
  Buffer padded_segment_;  // a copy, for the last
  Value rare_value_;
  Frame frame_;
  const Slot* last_slot_ = nullptr;  // in this frame, for error messages
};

template <class Receiver>
class Decoder : DecoderState {
 public:
  Decoder(const Container& container, Receiver& handler, const Repairs& repairs)
      : DecoderState(container, repairs), handler_(handler) {}

  void run() {
    for (const Segment& segment :
         repairs_.segments.empty() ? split_into_segments(container_) : repairs_.segments) {
      if (segment.is_missing) {
        std::ranges::fill(actors_, LiveActor{});
        handler_.on_missing(segment);
      } else {
        decode_segment(segment);
      }
      handler_.on_segment_end(segment);
    }
  }

 private:
  void decode_segment(const Segment& segment) try {
    end_segment(segment, run_hot_loop([&] { return decode(segment); }));
  } catch (const Error& error) {
    locate_and_rethrow(error);
  }

  // All that takes the reader by reference is inlined, so its position stays in a register.
  RUNBACK_INLINE std::size_t decode(const Segment& segment) {
    const std::size_t start = begin_segment(segment);
    PaddedBitReader bits(segment_, start);
    for (std::int32_t number = segment.first_frame; number < segment.end_frame; ++number) {
      begin_frame(bits, number);
      BitWindow window = next_window(bits);
      while (window.flag()) decode_record(bits, window);
      bits.consume(window);
      if (bits.overran()) refuse_overrun();
      handler_.on_frame_end();
    }
    return bits.position();
  }

  RUNBACK_INLINE static BitWindow next_window(const PaddedBitReader& bits) {
    if (bits.overran()) [[unlikely]]
      refuse_overrun();
    return bits.window();
  }

  RUNBACK_INLINE void begin_frame(PaddedBitReader& bits, std::int32_t number) {
    frame_.number = number;
    last_slot_ = nullptr;
    float time = 0;
    float delta = 0;
    ValueReader(bits, format_, scratch_)(time, delta);
    if (!Frame::can_follow(frame_.time, time, delta)) refuse_time(time, delta);
    frame_.time = time;
    frame_.delta = delta;
    handler_.on_frame(frame_);
  }

  /// `window` is the reader's last, and what has been taken from it is not yet consumed. One load
  /// serves the end of a record, the start of the next and its first stream id.
  RUNBACK_INLINE void decode_record(PaddedBitReader& bits, BitWindow& window) {
    const ActorId actor{window.below(format_.actor_bound)};
    constexpr std::uint64_t alive_and_not_new = 0b01;
    if (window.peek(2) == alive_and_not_new) [[likely]] {
      window.drop(2);
      return update_actor(bits, window, actor);
    }
    const bool is_alive = window.flag();
    bits.consume(window);
    is_alive ? bits.seek(spawn_actor(bits.position() + 1, actor)) : delete_actor(actor);
    window = next_window(bits);
  }

  RUNBACK_NOINLINE void delete_actor(ActorId actor) {
    actors_[static_cast<std::size_t>(actor)] = {};
    handler_.on_delete(actor);
  }

  RUNBACK_NOINLINE std::size_t spawn_actor(std::size_t position, ActorId actor) {
    Spawn spawn;
    spawn.actor = actor;
    position = read_spawn(position, spawn);
    handler_.on_spawn(spawn);
    return position;
  }

  RUNBACK_INLINE void update_actor(PaddedBitReader& bits, BitWindow& window, ActorId actor) {
    const LiveActor& live = actors_[static_cast<std::size_t>(actor)];
    if (live.slots == nullptr) [[unlikely]] {
      fail("actor {} is updated, but was never spawned", static_cast<std::uint32_t>(actor));
    }
    handler_.on_update(actor);
    for (; window.flag(); window = next_window(bits)) {
      const std::uint32_t stream_id = window.below(live.bound);
      bits.consume(window);
      const Slot& slot = live.slots[stream_id];
      last_slot_ = &slot;
      decode_value(bits, slot.kind, {actor, stream_id, slot.attribute});
    }
  }

  // Two kinds make up five values in six. The hints keep them out of a jump table, whose misses
  // cost more than those of two branches.
  RUNBACK_INLINE void decode_value(PaddedBitReader& bits, Kind kind, const Update& update) {
    if (kind == rigid_body_kind) [[likely]] {
      deliver<RigidBody>(bits, update);
    } else if (kind == byte_kind) [[likely]] {
      deliver<Byte>(bits, update);
    } else {
      bits.seek(deliver_other(bits.position(), update.actor, update.stream_id));
    }
  }

  /// Only for kinds of a bounded size, which the segment's padding allows for.
  template <class T>
  RUNBACK_INLINE void deliver(PaddedBitReader& bits, const Update& update) {
    T value{};
    ValueReader(bits, format_, scratch_)(value);
    handler_.on_value(update, value);
  }

  template <class... Common>
  RUNBACK_INLINE bool deliver_if(PaddedBitReader& bits, const Update& update) {
    const Kind kind = last_slot_->kind;
    return ((kind == kind_of<Common> && (deliver<Common>(bits, update), true)) || ...);
  }

  RUNBACK_NOINLINE std::size_t deliver_other(std::size_t position, ActorId actor,
                                             std::uint32_t stream_id) {
    const Update update{actor, stream_id, last_slot_->attribute};
    PaddedBitReader bits(segment_, position);
    if (!deliver_if<PickupNew, Boolean, ReplicatedBoost, Ref, Int, Float>(bits, update)) {
      bits.seek(read_rare_value(position, last_slot_->kind));
      std::visit([&](const auto& value) { handler_.on_value(update, value); }, rare_value_);
    }
    return bits.position();
  }

  Receiver& handler_;
};

/// Decodes every frame. Throws an Error that names the frame and the attribute if it cannot.
template <std::derived_from<Handler> Receiver>
void decode(const Container& container, Receiver& handler, const Repairs& repairs = {}) {
  Decoder<Receiver>(container, handler, repairs).run();
}

}  // namespace runback::rocket_league::wire
