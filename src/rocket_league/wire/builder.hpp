#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/scratch_memory.hpp"
#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/records.hpp"

namespace runback::rocket_league::wire {

/// Makes a replay from nothing. Callers speak of archetypes and attributes by name; the builder
/// derives the name tables, and restates the world at keyframes as the game does.
class ReplayBuilder {
 public:
  explicit ReplayBuilder(Version version);

  Version version() const { return container_.version; }
  /// The number of the frame being built.
  int frame() const { return static_cast<int>(frames_.size()) - 1; }

  // The results of these three last as long as the builder.
  Text text(std::string_view utf8) { return Text::from_utf8(utf8, scratch_); }
  ObjectId object(std::string_view name);
  Int name(std::string_view name);

  /// Adds to the header, or replaces what it has under this key.
  void set_property(std::string_view key, Property::Value value);
  void add_tick_mark(std::string_view type, int frame);

  /// The first frame is always a keyframe.
  void begin_frame(float time, bool keyframe = false);
  void spawn(ActorId actor, std::string_view archetype, Vector location = {},
             Rotation rotation = {});
  /// Views inside the value must last until finish().
  void set(ActorId actor, std::string_view attribute, const Value& value);
  void destroy(ActorId actor);

  Buffer finish() const;

 private:
  using Values = std::map<ObjectId, Value>;

  struct PlannedFrame {
    float time = 0;
    bool keyframe = false;
    std::vector<ActorId> deletes{};
    std::map<ActorId, Spawn> spawns{};
    std::map<ActorId, Values> updates{};

    /// Makes this frame the sum of itself and the next.
    void absorb(const PlannedFrame& next);
  };

  void declare_class(const ClassRow& row);

  ScratchMemory scratch_;
  Container container_;
  std::map<std::string, ObjectId, std::less<>> objects_;
  std::map<std::string_view, std::uint32_t> stream_id_counts_;  // by class
  std::vector<PlannedFrame> frames_;
};

}  // namespace runback::rocket_league::wire
