#include "rocket_league/wire/lost_layouts.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "rocket_league/wire/tables.hpp"

namespace runback::rocket_league::wire {
namespace {

struct ListedClass {
  std::optional<ObjectId> object;
  std::vector<ObjectId> attributes;
  std::optional<std::uint32_t> end_of_ids;  ///< once it has a layout
};

using ListedClasses = std::map<std::string_view, ListedClass>;

/// Returns the number that follows those of its attributes.
std::uint32_t restore_layout(const ClassRow* row, ListedClasses& by_name, Container& container) {
  if (row == nullptr) return 0;
  ListedClass& listed = by_name[row->name];
  if (listed.end_of_ids) return *listed.end_of_ids;
  std::uint32_t next = restore_layout(parent_of(*row), by_name, container);
  if (listed.object) {
    NetCacheEntry entry{*listed.object, next, 0, {}};
    for (const ObjectId attribute : listed.attributes) entry.fields.push_back({attribute, next++});
    entry.replicated_count = next;
    container.net_cache.push_back(std::move(entry));
  }
  listed.end_of_ids = next;
  return next;
}

}  // namespace

void restore_lost_layouts(Container& container) {
  ListedClasses by_name;
  for (std::uint32_t index = 0; index < container.objects.size(); ++index) {
    const std::string_view name = container.objects[index].ascii();
    const std::size_t colon = name.find(':');
    ListedClass& listed = by_name[name.substr(0, colon)];
    if (colon != std::string_view::npos) {
      listed.attributes.push_back(ObjectId{index});
    } else if (!listed.object) {
      listed.object = ObjectId{index};
    }
  }
  for (const NetCacheEntry& entry : container.net_cache) {
    const auto index = static_cast<std::size_t>(entry.object);
    if (index >= container.objects.size()) continue;
    by_name[container.objects[index].ascii()].end_of_ids =
        entry.first_stream_id + static_cast<std::uint32_t>(entry.fields.size());
  }
  for (const ClassRow& row : class_table()) restore_layout(&row, by_name, container);
}

}  // namespace runback::rocket_league::wire
