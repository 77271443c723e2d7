// What the game can send. A replay names its classes and attributes but does not describe them, so
// a game patch usually costs a row in attribute_table.cpp or class_table.cpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "rocket_league/wire/values.hpp"

namespace runback::rocket_league::wire {

struct AttributeRow {
  std::string_view name;
  Kind kind;
};

/// What a spawn record carries besides the archetype.
enum class SpawnData : std::uint8_t { none, location, pose };

struct ClassRow {
  std::string_view name;
  std::string_view parent;
  SpawnData spawn_data;
};

/// An archetype is the template from which an actor of some class is spawned.
struct ArchetypeRow {
  std::string_view name;
  std::string_view class_name;
};

// Each is sorted by name.
std::span<const AttributeRow> attribute_table();
std::span<const ClassRow> class_table();
std::span<const ArchetypeRow> archetype_table();

template <class Row>
const Row* find_row(std::span<const Row> table, std::string_view name) {
  const auto row = std::ranges::lower_bound(table, name, {}, &Row::name);
  return row != table.end() && row->name == name ? &*row : nullptr;
}

inline const ClassRow* parent_of(const ClassRow& row) {
  return find_row(class_table(), row.parent);
}

}  // namespace runback::rocket_league::wire
