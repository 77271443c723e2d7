#include "uoservice/world/roster.hpp"

#include <algorithm>
#include <utility>

#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {

template <class T>
auto Roster<T>::live_version(const Entity& entity) -> Version* {
  return entity.latest != none && versions_[entity.latest].to == forever ? &versions_[entity.latest]
                                                                         : nullptr;
}

// Nine entries in ten repeat the last pass over the world, in its order, and need no parsing.
template <class T>
auto Roster<T>::entity_of(Bytes entry) -> Entity& {
  Entity* entity = last_listed_ != nullptr ? last_listed_->followed_by : nullptr;
  if (entity == nullptr || entity->entry != entry) {
    const std::uint32_t key = peek_number(entry, Key<T>::field);
    entity = &entities_.try_emplace(key, Entity{key}).first->second;
    entity->entry = entry;
    if (last_listed_ != nullptr) last_listed_->followed_by = entity;
  }
  last_listed_ = entity;
  return *entity;
}

/// Returns the entities in the list.
template <class T>
auto Roster<T>::apply(int step, Bytes list) -> std::vector<Entity*> {
  // One list can hold many passes over the world, of which only the last needs decoding.
  std::vector<Entity*> listed;
  for (const Bytes entry : entries_of(list)) {
    Entity& entity = entity_of(entry);
    if (std::exchange(entity.listed_at, step) != step) listed.push_back(&entity);
  }
  for (Entity* entity : listed) {
    const Version* live = live_version(*entity);
    entity->changed = live == nullptr || live->message != entity->entry;
    if (!entity->changed) continue;
    const T value = decode<T>(entity->entry);
    if (value.*Key<T>::member != entity->key)
      throw Malformed("an entry names two different things");
    entity->changed = live == nullptr || decode<T>(live->message) != value;
  }
  for (Entity* entity : listed) {
    if (!entity->changed) continue;
    if (Version* live = live_version(*entity)) live->to = step;
    const auto index = static_cast<std::uint32_t>(versions_.size());
    versions_.push_back({step, forever, std::exchange(entity->latest, index), entity->entry});
  }
  return listed;
}

template <class T>
void Roster<T>::update(int step, Bytes list) {
  apply(step, list);
}

template <class T>
void Roster<T>::replace_all(int step, Bytes list) {
  std::vector<Entity*> listed = apply(step, list);
  for (const Entity* entity : std::exchange(in_last_snapshot_, std::move(listed))) {
    if (entity->listed_at != step) versions_[entity->latest].to = step;
  }
}

template <class T>
void Roster<T>::remove(int step, std::uint32_t key) {
  const auto entity = entities_.find(key);
  if (entity == entities_.end()) return;
  if (Version* live = live_version(entity->second)) live->to = step;
}

template <class T>
void Roster<T>::finish() {
  group_ends_.resize((versions_.size() + group_size - 1) / group_size);
  for (std::size_t i = 0; i < versions_.size(); ++i) {
    group_ends_[i / group_size] = std::max(group_ends_[i / group_size], versions_[i].to);
  }
}

template <class T>
std::vector<T> Roster<T>::at(int step) const {
  const auto begun = static_cast<std::size_t>(
      std::ranges::upper_bound(versions_, step, {}, &Version::from) - versions_.begin());
  std::vector<std::pair<std::uint32_t, Bytes>> live;
  for (std::size_t first = 0; first < begun; first += group_size) {
    if (group_ends_[first / group_size] <= step) continue;
    for (const Version& version : versions().subspan(first, std::min(group_size, begun - first))) {
      if (version.to > step)
        live.emplace_back(peek_number(version.message, Key<T>::field), version.message);
    }
  }
  std::ranges::sort(live);
  std::vector<T> values;
  values.reserve(live.size());
  for (const auto& [key, message] : live) values.push_back(decode<T>(message));
  return values;
}

template <class T>
std::optional<T> Roster<T>::last_seen(std::uint32_t key, int step) const {
  const auto entity = entities_.find(key);
  if (entity == entities_.end()) return std::nullopt;
  for (std::uint32_t i = entity->second.latest; i != none; i = versions_[i].earlier) {
    if (versions_[i].from <= step) return decode<T>(versions_[i].message);
  }
  return std::nullopt;
}

template <class T>
auto Roster<T>::last_versions() const -> std::vector<const Version*> {
  std::vector<const Version*> last;
  for (const auto& [key, entity] : entities_) {
    if (entity.latest != none) last.push_back(&versions_[entity.latest]);
  }
  std::ranges::sort(last);
  return last;
}

template class Roster<Buff>;
template class Roster<Item>;
template class Roster<Mobile>;
template class Roster<Skill>;

}  // namespace runback::uoservice
