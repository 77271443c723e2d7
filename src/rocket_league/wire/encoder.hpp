#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rocket_league/wire/bit_writer.hpp"
#include "rocket_league/wire/records.hpp"
#include "rocket_league/wire/schema.hpp"
#include "rocket_league/wire/stream_format.hpp"

namespace runback::rocket_league::wire {

/// Writes a network stream. It is a handler, so decoding into it copies a stream bit for bit.
class Encoder : public Handler {
 public:
  /// The container supplies the version and the name tables, and must outlive the encoder.
  explicit Encoder(const Container& container);

  void on_frame(const Frame& frame);
  void on_delete(ActorId actor);
  void on_spawn(const Spawn& spawn);
  void on_update(ActorId actor);
  void on_value(const Update& update, const Value& value);
  void on_frame_end();

  /// The stream id that a live actor's class has for an attribute.
  std::uint32_t stream_id(ActorId actor, ObjectId attribute) const;
  std::size_t bit_position() const { return out_.position(); }

  /// The stream, padded with zeros to `size` if it fits, and otherwise as the game pads it.
  Buffer finish(std::size_t size = 0) const;

 private:
  void begin_record(ActorId actor);
  void end_update();
  const ClassLayout& layout_of(ActorId actor) const;

  StreamFormat format_;
  Schema schema_;
  BitWriter out_;
  std::vector<const ClassLayout*> actors_;  // by actor id
  bool in_update_ = false;
};

}  // namespace runback::rocket_league::wire
