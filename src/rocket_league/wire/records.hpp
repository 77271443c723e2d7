// What the network stream is made of, and the interface of whatever receives it.
#pragma once

#include <cstdint>
#include <optional>

#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/schema.hpp"
#include "rocket_league/wire/segments.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

struct Frame {
  static constexpr float latest_time = 1e7F;  // months

  static bool can_follow(float earlier_time, float time, float delta) {
    return time >= earlier_time && time < latest_time && delta >= 0 && delta < latest_time;
  }

  std::int32_t number = 0;
  float time = 0;
  float delta = 0;
};

struct Spawn {
  ActorId actor{};
  std::optional<Int> name;  ///< an index into Container::names
  Ref archetype;
  Vector location;    ///< in whole uu, if the class's SpawnData has it
  Rotation rotation;  ///< likewise

  // What the decoder found out. The encoder works these out for itself.
  const ClassLayout* layout = nullptr;
  bool restated = false;  ///< the actor was alive already, and a keyframe repeats it

  ObjectId object() const { return static_cast<ObjectId>(archetype.id); }

  const ClassLayout& read(auto& reader, Schema& schema) {
    if (reader.format().spawns_have_names) reader(name.emplace());
    reader(archetype);
    layout = &schema.layout_of(object(), name);
    if (layout->row->spawn_data != SpawnData::none) reader(location);
    if (layout->row->spawn_data == SpawnData::pose) reader(rotation);
    return *layout;
  }
};

struct Update {
  ActorId actor{};
  std::uint32_t stream_id = 0;
  ObjectId attribute{};
};

/// A handler derives from this and hides the calls it wants; the others compile to nothing. Views
/// inside a value last until the call returns.
struct Handler {
  void on_frame(const Frame& /*frame*/) {}
  void on_delete(ActorId /*actor*/) {}
  void on_spawn(const Spawn& /*spawn*/) {}
  /// Starts one actor's run of on_value() calls.
  void on_update(ActorId /*actor*/) {}
  void on_value(const Update& /*update*/, const auto& /*value*/) {}
  void on_frame_end() {}
  /// In place of a segment's frames. No actor is alive after it.
  void on_missing(const Segment& /*segment*/) {}
  /// Only now are its records known to have been read right. Missing segments end too.
  void on_segment_end(const Segment& /*segment*/) {}
};

}  // namespace runback::rocket_league::wire
