#include "rocket_league/wire/schema.hpp"

#include <algorithm>
#include <string>

#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::rocket_league::wire {
namespace {

/// The game calls an actor of the class TAGame.Ball_TA "Ball_TA_12".
const ClassRow* class_of_instance(std::string_view instance) {
  const std::size_t last = instance.find_last_not_of("0123456789");
  if (last != std::string_view::npos && instance[last] == '_') instance = instance.substr(0, last);
  for (const std::string_view package : {"TAGame.", "ProjectX.", "Engine."}) {
    if (const auto* row = find_row(class_table(), std::string(package).append(instance)))
      return row;
  }
  return nullptr;
}

/// A file declares hundreds of attributes, and their long common prefixes make a search slow.
Kind kind_of_attribute(std::string_view name) {
  static const auto kinds = [] {
    std::unordered_map<std::string_view, Kind> map(attribute_table().size());
    for (const AttributeRow& row : attribute_table()) map.emplace(row.name, row.kind);
    return map;
  }();
  const auto found = kinds.find(name);
  return found != kinds.end() ? found->second : unknown_kind;
}

}  // namespace

const ClassRow* class_of_archetype(std::string_view archetype) {
  if (const auto* row = find_row(archetype_table(), archetype)) {
    return find_row(class_table(), row->class_name);
  }
  for (const std::string_view marker : {"TheWorld:PersistentLevel.", ".Default__"}) {
    if (const std::size_t at = archetype.find(marker); at != std::string_view::npos) {
      return class_of_instance(archetype.substr(at + marker.size()));
    }
  }
  return find_row(class_table(), archetype);
}

Schema::Schema(const Container& container)
    : container_(container),
      by_archetype_(container.objects.size()),
      kinds_(container.objects.size()) {
  std::unordered_map<ObjectId, const NetCacheEntry*> misnamed;
  for (const NetCacheEntry& entry : container.net_cache) {
    if (!net_cache_.emplace(name_of(entry.object).ascii(), &entry).second) {
      misnamed.emplace(entry.object, &entry);
    }
  }
  // The object table can repeat a class's name where the class list has the right one.
  for (const ClassIndex& index : container.class_indices) {
    if (const auto entry = misnamed.find(index.object); entry != misnamed.end()) {
      net_cache_.emplace(index.name.ascii(), entry->second);
    }
  }
}

const Text& Schema::name_of(ObjectId object) const {
  const auto index = static_cast<std::size_t>(object);
  if (index >= container_.objects.size()) {
    fail("object {} is named, but the file has only {}", index, container_.objects.size());
  }
  return container_.objects[index];
}

const ClassLayout& Schema::resolve(ObjectId archetype, std::optional<std::int32_t> name) {
  const ClassRow* row = class_of_archetype(name_of(archetype).ascii());
  if (row == nullptr && name) row = class_of_instance(container_.name(*name));
  if (row == nullptr) {
    fail("the class of \"{}\" is not in runback's table", name_of(archetype).utf8());
  }
  const auto known = std::ranges::find(layouts_, row, &ClassLayout::row);
  const ClassLayout& layout =
      known != layouts_.end() ? *known : layouts_.emplace_back(build_layout(*row));
  by_archetype_[static_cast<std::size_t>(archetype)] = &layout;
  return layout;
}

ClassLayout Schema::build_layout(const ClassRow& row) {
  std::vector<Slot> slots;
  for (const ClassRow* ancestor = &row; ancestor != nullptr; ancestor = parent_of(*ancestor)) {
    const auto found = net_cache_.find(ancestor->name);
    if (found == net_cache_.end()) continue;
    const NetCacheEntry& entry = *found->second;
    if (slots.empty()) {
      const std::size_t count = entry.first_stream_id + entry.fields.size();
      if (count > limits::stream_ids) {
        fail("class {} claims {} attributes, over the limit of {}", ancestor->name, count,
             limits::stream_ids);
      }
      slots.resize(count);
    }
    for (const NetField& field : entry.fields) {
      if (field.stream_id < slots.size() && slots[field.stream_id].attribute == Slot::undeclared) {
        slots[field.stream_id] = slot_for(field.attribute);
      }
    }
  }
  if (slots.empty()) slots.emplace_back();
  return {&row, Bound(static_cast<std::uint32_t>(slots.size())), std::move(slots)};
}

Slot Schema::slot_for(ObjectId attribute) {
  const std::string_view name = name_of(attribute).ascii();
  std::optional<Kind>& kind = kinds_[static_cast<std::size_t>(attribute)];
  if (!kind) kind = kind_of_attribute(name);
  return {attribute, *kind};
}

}  // namespace runback::rocket_league::wire
