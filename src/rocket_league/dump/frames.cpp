#include "rocket_league/dump/frames.hpp"

#include "rocket_league/dump/attributes.hpp"
#include "rocket_league/dump/body.hpp"
#include "rocket_league/wire/decoder.hpp"

namespace runback::rocket_league::dump {
namespace {

using namespace wire;

class FrameWriter : public Handler {
 public:
  FrameWriter(const Container& container, Output& out, const ByteSink& sink)
      : format_(container),
        out_(out),
        sink_(sink),
        sound_size_(out.text().size()),
        slot_15_(format_.channel_count),
        keys_(container.objects.size()) {}

  /// Drops the segment in hand. The frames before it will come again, and are then passed over.
  void start_again() {
    out_.truncate(sound_size_);
    spawns_.clear();
    deletes_.clear();
  }

  void on_frame(const Frame& frame) { begin_frame(frame.time, frame.delta); }
  void on_delete(ActorId actor) { deletes_(actor, ","); }

  void on_spawn(const Spawn& spawn) {
    const std::vector<Slot>& slots = spawn.layout->slots;
    slot_15_[static_cast<std::size_t>(spawn.actor)] =
        slots.size() > 15 ? slots[15].attribute : ObjectId{};
    // boxcars reads no location for this class, and then loses the rest of the frame.
    const ClassRow& row = *spawn.layout->row;
    const bool derails = row.name == "TAGame.VoteActor_TA" && !format_.since(868, 34);
    loses_updates_ |= derails;

    spawns_(R"({"actor_id":)", spawn.actor, R"(,"name_id":)", spawn.name, R"(,"object_id":)",
            spawn.archetype.id, R"(,"initial_trajectory":{"location":)");
    const auto [x, y, z, size] = spawn.location;
    row.spawn_data == SpawnData::none || derails
        ? spawns_("null")
        : spawns_(R"({"x":)", x, R"(,"y":)", y, R"(,"z":)", z, "}");
    spawns_(R"(,"rotation":)");
    row.spawn_data == SpawnData::pose ? write_rotation(spawns_, spawn.rotation) : spawns_("null");
    spawns_("}},");
  }

  template <class T>
  RUNBACK_INLINE void on_value(const Update& update, const T& value) {
    begin_update(update);
    if constexpr (std::is_same_v<T, Byte>) {
      out_(R"("Byte":)", value);
    } else if constexpr (std::is_same_v<T, RigidBody>) {
      write_body(out_, format_, value);
    } else {
      write_attribute(out_, format_, Value(std::in_place_type<T>, value));
    }
    out_("}},");
    if constexpr (std::is_same_v<T, Pickup>) {
      if (!value.instigator.is_actor) add_phantoms(update.actor, value.picked_up ? 2'047 : 1'023);
    } else if constexpr (std::is_same_v<T, PickupNew>) {
      if (!value.instigator.is_actor) add_phantoms(update.actor, 7 + 8 * value.counter);
    }
  }

  // Updates go straight to the output. The rare spawns and deletes are put in front of them here.
  void on_frame_end() {
    if (std::exchange(loses_updates_, false)) out_.truncate(updates_start_);
    out_.close("]},");
    move_in(deletes_, spawns_start_ + before_deletes.size());
    move_in(spawns_, spawns_start_);
  }

  void on_missing(const Segment& segment) {
    for (std::int32_t number = segment.first_frame; number < segment.end_frame; ++number) {
      begin_frame({}, {});
      on_frame_end();
    }
  }

  void on_segment_end(const Segment& segment) {
    if (segment.end_frame <= sound_frames_) return out_.truncate(sound_size_);
    sound_frames_ = segment.end_frame;
    sink_(out_.text().substr(0, out_.text().size() - 1));
    out_.clear();
    out_(",");  // held back, in case that it was the last
    sound_size_ = 1;
  }

 private:
  static constexpr std::string_view before_deletes = R"(],"deleted_actors":[)";

  /// What follows the actor in an update. Nearly all of an attribute's updates share it.
  struct Keys {
    Phrase text{""};
    std::uint32_t stream_id = ~0U;
  };

  RUNBACK_INLINE void begin_update(const Update& update) {
    Keys& keys = keys_[static_cast<std::size_t>(update.attribute)];
    if (keys.stream_id != update.stream_id) [[unlikely]]
      keys = keys_for(update.stream_id, update.attribute);
    out_(R"({"actor_id":)", update.actor, keys.text);
  }

  RUNBACK_NOINLINE static Keys keys_for(std::uint32_t stream_id, ObjectId attribute) {
    Output out;
    out(R"(,"stream_id":)", stream_id, R"(,"object_id":)", attribute, R"(,"attribute":{)");
    return {Phrase(out.text()), stream_id};
  }

  /// boxcars reads no id where a pickup has no instigator, and takes its bits for two more updates.
  void add_phantoms(ActorId actor, int second_value) {
    const Keys keys = keys_for(15, slot_15_[static_cast<std::size_t>(actor)]);
    for (const int value : {2'047, second_value}) {
      out_(R"({"actor_id":)", actor, keys.text, R"("Enum":)", value, "}},");
    }
  }

  void begin_frame(std::optional<float> time, std::optional<float> delta) {
    out_(R"({"time":)", time, R"(,"delta":)", delta, R"(,"new_actors":[)");
    spawns_start_ = out_.text().size();
    out_(Raw{before_deletes}, R"(],"updated_actors":[)");
    updates_start_ = out_.text().size();
  }

  void move_in(Output& list, std::size_t place) {
    if (list.text().empty()) return;
    out_.insert(place, list.text().substr(0, list.text().size() - 1));
    list.clear();
  }

  StreamFormat format_;
  Output& out_;
  const ByteSink& sink_;
  std::size_t sound_size_;
  std::int32_t sound_frames_ = 0;
  std::vector<ObjectId> slot_15_;  // by actor id
  std::vector<Keys> keys_;         // by object id
  // Of the frame in hand.
  std::size_t spawns_start_ = 0, updates_start_ = 0;
  Output spawns_, deletes_;
  bool loses_updates_ = false;
};

}  // namespace

Repairs write_frames(const Container& container, Output& out, const ByteSink& sink) {
  FrameWriter writer(container, out, sink);
  return with_repairs(container, [&](const Repairs& repairs) {
    writer.start_again();
    decode(container, writer, repairs);
  });
}

}  // namespace runback::rocket_league::dump
