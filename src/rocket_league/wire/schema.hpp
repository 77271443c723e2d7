#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/container.hpp"
#include "rocket_league/wire/tables.hpp"

namespace runback::rocket_league::wire {

/// What one stream id means for one class.
struct Slot {
  static constexpr ObjectId undeclared{0xFFFF'FFFF};
  ObjectId attribute = undeclared;
  Kind kind = unknown_kind;
};

/// The dispatch table of one class in one file.
struct ClassLayout {
  const ClassRow* row = nullptr;
  Bound bound{1};
  std::vector<Slot> slots;   ///< by stream id, one for each value that `bound` admits
  bool is_inferred = false;  ///< from the file, as the class is not in our table
};

/// The class that an archetype's name gives, if any.
const ClassRow* class_of_archetype(std::string_view archetype);

enum class UnknownClasses : bool { refuse, infer };

/// Joins a file's name tables with ours. Names are looked at once, when an archetype first spawns.
class Schema {
 public:
  explicit Schema(const Container& container,
                  UnknownClasses unknown_classes = UnknownClasses::refuse);

  /// `name` is the spawned actor's index in the name table, which can give an unknown archetype's
  /// class. The result lives as long as the schema.
  const ClassLayout& layout_of(ObjectId archetype, const std::optional<std::int32_t>& name) {
    const auto index = static_cast<std::size_t>(archetype);
    if (index < by_archetype_.size() && by_archetype_[index] != nullptr) [[likely]] {
      return *by_archetype_[index];
    }
    return resolve(archetype, name);
  }

  const Text& name_of(ObjectId object) const;
  Kind attribute_kind(ObjectId attribute);
  /// Makes an attribute unknown. Call it before the first layout_of().
  void forget_kind(ObjectId attribute) {
    kinds_.at(static_cast<std::size_t>(attribute)) = unknown_kind;
  }

 private:
  const ClassLayout& resolve(ObjectId archetype, std::optional<std::int32_t> name);
  const ClassLayout* infer_layout(std::string_view archetype, std::string_view instance);
  /// `lineage` has the entries of the class's own unknown ancestors, the nearest first.
  ClassLayout build_layout(const ClassRow& row, std::vector<const NetCacheEntry*> lineage = {});

  const Container& container_;
  UnknownClasses unknown_classes_;
  std::deque<ClassRow> inferred_rows_;
  std::unordered_map<std::string_view, const NetCacheEntry*> net_cache_;  // by class name
  std::deque<ClassLayout> layouts_;
  std::vector<const ClassLayout*> by_archetype_;
  std::vector<std::optional<Kind>> kinds_;  // by object id
};

}  // namespace runback::rocket_league::wire
