#include "rocket_league/wire/schema.hpp"

#include <algorithm>
#include <string>

#include "core/format.hpp"
#include "core/limits.hpp"

namespace runback::rocket_league::wire {
namespace {

constexpr std::string_view level_marker = "TheWorld:PersistentLevel.";

/// The game calls an actor of the class TAGame.Ball_TA "Ball_TA_12".
std::string_view without_number(std::string_view instance) {
  const std::size_t last = instance.find_last_not_of("0123456789");
  return last != std::string_view::npos && instance[last] == '_' ? instance.substr(0, last)
                                                                 : instance;
}

/// The actor's name within an archetype that is an actor of a level, or a class's default.
std::optional<std::string_view> instance_in(std::string_view archetype) {
  for (const std::string_view marker : {level_marker, std::string_view(".Default__")}) {
    const std::size_t at = archetype.find(marker);
    if (at != std::string_view::npos) return archetype.substr(at + marker.size());
  }
  return std::nullopt;
}

const ClassRow* class_of_instance(std::string_view instance) {
  for (const std::string_view package : {"TAGame.", "ProjectX.", "Engine."}) {
    if (const auto* row =
            find_row(class_table(), std::string(package).append(without_number(instance))))
      return row;
  }
  return nullptr;
}

/// A class numbers its attributes on from its parent's. Of the earlier classes that end there, the
/// one with the most similar name is taken, and else the nearest.
const NetCacheEntry* likely_parent(const NetCacheEntry& child, const Container& container) {
  const auto name_of = [&](const NetCacheEntry& entry) {
    return container.objects[static_cast<std::size_t>(entry.object)].ascii();
  };
  const NetCacheEntry* best = nullptr;
  std::ptrdiff_t best_likeness = 0;
  for (const NetCacheEntry* entry = container.net_cache.data(); entry != &child; ++entry) {
    if (entry->first_stream_id + entry->fields.size() != child.first_stream_id) continue;
    const std::string_view name = name_of(*entry), own = name_of(child);
    const std::ptrdiff_t likeness = std::ranges::mismatch(name, own).in1 - name.begin();
    if (likeness < best_likeness) continue;
    best = entry;
    best_likeness = likeness;
  }
  return best;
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
  if (const auto instance = instance_in(archetype)) return class_of_instance(*instance);
  return find_row(class_table(), archetype);
}

Schema::Schema(const Container& container, UnknownClasses unknown_classes)
    : container_(container),
      unknown_classes_(unknown_classes),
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
  const std::string_view archetype_name = name_of(archetype).ascii();
  const std::string_view instance = name ? container_.name(*name) : "";
  const ClassRow* row = class_of_archetype(archetype_name);
  if (row == nullptr) row = class_of_instance(instance);

  const ClassLayout* layout = nullptr;
  if (row != nullptr) {
    const auto known = std::ranges::find(layouts_, row, &ClassLayout::row);
    layout = known != layouts_.end() ? &*known : &layouts_.emplace_back(build_layout(*row));
  } else if (unknown_classes_ == UnknownClasses::infer) {
    layout = infer_layout(archetype_name, instance_in(archetype_name).value_or(instance));
  }
  if (layout == nullptr)
    fail("the class of \"{}\" is not in runback's table", name_of(archetype).utf8());
  by_archetype_[static_cast<std::size_t>(archetype)] = layout;
  return *layout;
}

const ClassLayout* Schema::infer_layout(std::string_view archetype, std::string_view instance) {
  const std::string suffix = formatted(".{}", without_number(instance));
  const auto name_in = [&](const NetCacheEntry& entry) { return name_of(entry.object).ascii(); };
  const auto own = std::ranges::find_if(
      container_.net_cache, [&](auto& entry) { return name_in(entry).ends_with(suffix); });
  if (own == container_.net_cache.end()) return nullptr;
  const auto inferred =
      std::ranges::find(layouts_, name_in(*own), [](auto& layout) { return layout.row->name; });
  if (inferred != layouts_.end()) return &*inferred;

  std::vector<const NetCacheEntry*> lineage;
  const ClassRow* ancestor = nullptr;
  for (const NetCacheEntry* entry = &*own; ancestor == nullptr;) {
    lineage.push_back(entry);
    entry = likely_parent(*entry, container_);
    if (entry == nullptr || lineage.size() > limits::unknown_ancestors) return nullptr;
    ancestor = find_row(class_table(), name_in(*entry));
  }
  SpawnData spawn_data = std::max(ancestor->spawn_data, SpawnData::location);
  if (archetype.find(level_marker) != std::string_view::npos) spawn_data = SpawnData::none;
  const ClassRow& row =
      inferred_rows_.emplace_back(ClassRow{name_in(*own), ancestor->name, spawn_data});
  return &layouts_.emplace_back(build_layout(row, std::move(lineage)));
}

ClassLayout Schema::build_layout(const ClassRow& row, std::vector<const NetCacheEntry*> lineage) {
  const bool is_inferred = !lineage.empty();
  for (const ClassRow* ancestor = &row; ancestor != nullptr; ancestor = parent_of(*ancestor)) {
    const auto found = net_cache_.find(ancestor->name);
    if (found != net_cache_.end()) lineage.push_back(found->second);
  }
  std::vector<Slot> slots;
  for (const NetCacheEntry* entry : lineage) {
    if (slots.empty()) {
      const std::size_t count = entry->first_stream_id + entry->fields.size();
      if (count > limits::stream_ids) {
        fail("class {} claims {} attributes, over the limit of {}", name_of(entry->object).utf8(),
             count, limits::stream_ids);
      }
      slots.resize(count);
    }
    for (const NetField& field : entry->fields) {
      if (field.stream_id < slots.size() && slots[field.stream_id].attribute == Slot::undeclared) {
        slots[field.stream_id] = {field.attribute, attribute_kind(field.attribute)};
      }
    }
  }
  if (slots.empty()) slots.emplace_back();
  return {&row, Bound(static_cast<std::uint32_t>(slots.size())), std::move(slots), is_inferred};
}

Kind Schema::attribute_kind(ObjectId attribute) {
  const std::string_view name = name_of(attribute).ascii();
  std::optional<Kind>& kind = kinds_[static_cast<std::size_t>(attribute)];
  if (!kind) kind = kind_of_attribute(name);
  return *kind;
}

}  // namespace runback::rocket_league::wire
