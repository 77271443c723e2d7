// What the network stream is made of, and the interface of whatever receives it.
#pragma once

#include <cstdint>
#include <optional>

#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/schema.hpp"
#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

struct Frame {
  static constexpr float latest_time = 1e7F;  // months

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
  const ClassRow* actor_class = nullptr;
  bool restated = false;  ///< the actor was alive already, and a keyframe repeats it

  ObjectId object() const { return static_cast<ObjectId>(archetype.id); }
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
};

}  // namespace runback::rocket_league::wire
