#include "rocket_league/wire/encoder.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/wire/value_writer.hpp"

namespace runback::rocket_league::wire {

Encoder::Encoder(const Container& container)
    : format_(container), schema_(container), actors_(format_.channel_count) {}

void Encoder::on_frame(const Frame& frame) {
  write_value(out_, frame.time, format_);
  write_value(out_, frame.delta, format_);
}

void Encoder::on_delete(ActorId actor) {
  begin_record(actor);
  out_.flag(false);
  actors_[static_cast<std::size_t>(actor)] = nullptr;
}

void Encoder::on_spawn(const Spawn& spawn) {
  const ClassLayout& layout = schema_.layout_of(spawn.object(), spawn.name);
  begin_record(spawn.actor);
  out_.flag(true);
  out_.flag(true);
  if (format_.spawns_have_names) write_value(out_, spawn.name.value_or(0), format_);
  write_value(out_, spawn.archetype, format_);
  if (layout.row->spawn_data != SpawnData::none) write_value(out_, spawn.location, format_);
  if (layout.row->spawn_data == SpawnData::pose) write_value(out_, spawn.rotation, format_);
  actors_[static_cast<std::size_t>(spawn.actor)] = &layout;
}

void Encoder::on_update(ActorId actor) {
  begin_record(actor);
  out_.flag(true);
  out_.flag(false);
  in_update_ = true;
}

void Encoder::on_value(const Update& update, const Value& value) {
  const ClassLayout& layout = layout_of(update.actor);
  out_.flag(true);
  out_.below(update.stream_id, layout.bound);
  const Slot& slot = layout.slots[update.stream_id];
  if (static_cast<std::size_t>(slot.kind) != value.index()) {
    fail("{} takes another kind of value", schema_.name_of(slot.attribute).utf8());
  }
  write_value(out_, value, format_);
}

void Encoder::on_frame_end() {
  end_update();
  out_.flag(false);
}

std::uint32_t Encoder::stream_id(ActorId actor, ObjectId attribute) const {
  const ClassLayout& layout = layout_of(actor);
  const auto slot = std::ranges::find(layout.slots, attribute, &Slot::attribute);
  if (slot == layout.slots.end()) {
    fail("{} has no attribute {}", layout.row->name, schema_.name_of(attribute).utf8());
  }
  return static_cast<std::uint32_t>(slot - layout.slots.begin());
}

Buffer Encoder::finish(std::size_t size) const {
  constexpr std::size_t block = 512;
  Buffer stream = out_.bytes();
  stream.resize(stream.size() <= size ? size : (stream.size() + block - 1) / block * block);
  return stream;
}

void Encoder::begin_record(ActorId actor) {
  end_update();
  out_.flag(true);
  out_.below(static_cast<std::uint32_t>(actor), format_.actor_bound);
}

void Encoder::end_update() {
  if (in_update_) out_.flag(false);
  in_update_ = false;
}

const ClassLayout& Encoder::layout_of(ActorId actor) const {
  const auto index = static_cast<std::size_t>(actor);
  if (index >= actors_.size() || actors_[index] == nullptr) fail("actor {} is not alive", index);
  return *actors_[index];
}

}  // namespace runback::rocket_league::wire
