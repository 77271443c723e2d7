#include "rocket_league/wire/builder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/format.hpp"
#include "rocket_league/wire/encoder.hpp"

namespace runback::rocket_league::wire {
namespace {

/// boxcars misreads a pad's return as two updates of stream id 15, and gets back in step only if
/// that id means what it does in the game's own files.
void move_to_slot_15(NetCacheEntry& entry, ObjectId attribute) {
  std::swap(std::ranges::find(entry.fields, attribute, &NetField::attribute)->attribute,
            entry.fields.at(15).attribute);
}

}  // namespace

ReplayBuilder::ReplayBuilder(Version version) {
  container_.version = version;
  container_.game_class = text("TAGame.Replay_Soccar_TA");
  if (version.net >= 10) container_.body_trailer = Bytes("\0\0\0\0", 4);
  set_property("MaxChannels", 1023);
  set_property("NumFrames", 0);
}

ObjectId ReplayBuilder::object(std::string_view name) {
  if (const auto known = objects_.find(name); known != objects_.end()) return known->second;
  const ObjectId id{static_cast<std::uint32_t>(container_.objects.size())};
  container_.objects.push_back(text(name));
  return objects_[std::string(name)] = id;
}

Int ReplayBuilder::name(std::string_view name) {
  std::vector<Text>& names = container_.names;
  const auto index = std::ranges::find(names, name, &Text::ascii) - names.begin();
  if (index == std::ssize(names)) names.push_back(text(name));
  return static_cast<Int>(index);
}

void ReplayBuilder::set_property(std::string_view key, Property::Value value) {
  Properties& header = container_.properties;
  const auto old = std::ranges::find(header, key, [](auto& entry) { return entry.key.ascii(); });
  (old != header.end() ? *old : header.emplace_back(text(key))).value = std::move(value);
}

void ReplayBuilder::add_tick_mark(std::string_view type, int frame) {
  container_.tick_marks.push_back({text(type), frame});
}

void ReplayBuilder::begin_frame(float time, bool keyframe) {
  frames_.push_back({time, keyframe || frames_.empty()});
  set_property("NumFrames", static_cast<Int>(frames_.size()));
}

void ReplayBuilder::spawn(ActorId actor, std::string_view archetype, Vector location,
                          Rotation rotation) {
  const ClassRow* row = class_of_archetype(archetype);
  if (row == nullptr) fail("the archetype {} is unknown", archetype);
  declare_class(*row);
  const std::string_view short_name = row->name.substr(row->name.find('.') + 1);
  frames_.back().spawns[actor] = {
      actor, name(formatted("{}_{}", short_name, static_cast<std::uint32_t>(actor))),
      Ref{false, static_cast<Int>(object(archetype))}, location, rotation};
}

void ReplayBuilder::set(ActorId actor, std::string_view attribute, const Value& value) {
  frames_.back().updates[actor][object(attribute)] = value;
}

void ReplayBuilder::destroy(ActorId actor) {
  frames_.back().deletes.push_back(actor);
  frames_.back().updates.erase(actor);
}

// A class numbers its attributes on from its parent's, so ancestors are declared first.
void ReplayBuilder::declare_class(const ClassRow& row) {
  std::vector<const ClassRow*> undeclared;
  for (const ClassRow* step = &row; step != nullptr && !stream_id_counts_.contains(step->name);
       step = parent_of(*step)) {
    undeclared.push_back(step);
  }
  for (const ClassRow* step : std::views::reverse(undeclared)) {
    const std::uint32_t first = step->parent.empty() ? 0 : stream_id_counts_[step->parent];
    NetCacheEntry entry{object(step->name), first, first};
    for (const AttributeRow& attribute : attribute_table()) {
      if (attribute.name.substr(0, attribute.name.find(':')) == step->name) {
        entry.fields.push_back({object(attribute.name), entry.replicated_count++});
      }
    }
    if (step->name == "Engine.Actor") move_to_slot_15(entry, object("Engine.Actor:RemoteRole"));
    stream_id_counts_[step->name] = entry.replicated_count;
    container_.class_indices.push_back({text(step->name), entry.object});
    container_.net_cache.push_back(std::move(entry));
  }
}

void ReplayBuilder::PlannedFrame::absorb(const PlannedFrame& next) {
  for (const ActorId actor : next.deletes) {
    spawns.erase(actor);
    updates.erase(actor);
  }
  for (const auto& [actor, spawn] : next.spawns) spawns[actor] = spawn;
  for (const auto& [actor, values] : next.updates) {
    for (const auto& [attribute, value] : values) updates[actor][attribute] = value;
  }
}

Buffer ReplayBuilder::finish() const {
  Container container = container_;
  Encoder encoder(container);
  PlannedFrame world;
  for (Int number = 0; const PlannedFrame& frame : frames_) {
    if (frame.keyframe) {
      container.keyframes.push_back(
          {frame.time, number, static_cast<std::uint32_t>(encoder.bit_position())});
    }
    encoder.on_frame({number, frame.time, number == 0 ? 0 : frame.time - world.time});
    world.time = frame.time;
    world.absorb(frame);

    const PlannedFrame& sent = frame.keyframe ? world : frame;
    for (const ActorId actor : frame.deletes) encoder.on_delete(actor);
    for (const auto& [actor, spawn] : sent.spawns) encoder.on_spawn(spawn);
    for (const auto& [actor, values] : sent.updates) {
      encoder.on_update(actor);
      for (const auto& [attribute, value] : values) {
        encoder.on_value({actor, encoder.stream_id(actor, attribute), attribute}, value);
      }
    }
    encoder.on_frame_end();
    ++number;
  }
  const Buffer stream = encoder.finish();
  container.stream = stream;
  return write_container(container);
}

}  // namespace runback::rocket_league::wire
