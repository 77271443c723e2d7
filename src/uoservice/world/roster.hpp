#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/bytes.hpp"

namespace runback::uoservice {

/// Every version of every item, mobile, skill or buff, with the steps for which it held. It keeps
/// views of the messages, and decodes them on demand.
template <class T>
class Roster {
 public:
  static constexpr int forever = std::numeric_limits<int>::max();

  struct Version {
    int from = 0;
    int to = forever;  ///< the first step without it
    std::uint32_t earlier = none;
    Bytes message;
  };

  // Calls come in the order of their steps. One that throws Malformed changes nothing.
  void update(int step, Bytes list);
  void replace_all(int step, Bytes list);
  void remove(int step, std::uint32_t key);
  void finish();

  /// Sorted by key.
  std::vector<T> at(int step) const;
  /// Also after it has gone.
  std::optional<T> last_seen(std::uint32_t key, int step) const;
  /// By their first step.
  std::span<const Version> versions() const { return versions_; }
  /// Of each thing, its last one.
  std::vector<const Version*> last_versions() const;

 private:
  static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::size_t group_size = 64;

  struct Entity {
    std::uint32_t key = 0;
    std::uint32_t latest = none;
    int listed_at = -1;
    bool changed = false;
    Bytes entry;                    // its last one in that step's list
    Entity* followed_by = nullptr;  // there
  };

  Entity& entity_of(Bytes entry);
  Version* live_version(const Entity& entity);
  std::vector<Entity*> apply(int step, Bytes list);

  std::vector<Version> versions_;
  std::vector<int> group_ends_;  // the largest `to` in each group, so that a seek can pass it over
  std::unordered_map<std::uint32_t, Entity> entities_;
  std::vector<Entity*> in_last_snapshot_;
  Entity* last_listed_ = nullptr;
};

}  // namespace runback::uoservice
