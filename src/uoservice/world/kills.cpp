#include "uoservice/world/kills.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "uoservice/recording/messages.hpp"
#include "uoservice/world/thing_types.hpp"

namespace runback::uoservice {
namespace {

/// "A Skeleton" leaves "A Skeletal Corpse".
bool names_fit(const Mobile& mobile, const Item& corpse) {
  constexpr std::size_t stem = 4;
  const std::string type = type_name_of(mobile.name);
  return !type.empty() && type_name_of(corpse.name).find(type.substr(type.rfind(' ') + 1, stem)) !=
                              std::string::npos;
}

/// Each mobile as it was last recorded, by its place.
class LastSeen {
 public:
  struct Entry {
    Mobile mobile;
    int from = 0;
    int to = 0;
  };

  LastSeen(const Roster<Mobile>& mobiles, Serial player) {
    for (const auto* version : mobiles.last_versions()) {
      auto mobile = decode<Mobile>(version->message);
      if (mobile.serial != player)
        by_place_[{mobile.x, mobile.y}].push_back({std::move(mobile), version->from, version->to});
    }
  }

  /// Takes out the one that left this corpse, if there is one.
  std::optional<Mobile> take(const Item& corpse, int step) {
    std::optional<std::pair<std::vector<Entry>*, std::size_t>> best;
    int best_fit = 0;
    for (const std::uint32_t x : {corpse.x - 1, corpse.x, corpse.x + 1}) {
      for (const std::uint32_t y : {corpse.y - 1, corpse.y, corpse.y + 1}) {
        const auto tile = by_place_.find({x, y});
        for (std::size_t i = 0; tile != by_place_.end() && i < tile->second.size(); ++i) {
          if (const int fit = fit_of(tile->second[i], corpse, step); fit > best_fit) {
            best_fit = fit;
            best = {&tile->second, i};
          }
        }
      }
    }
    if (!best) return std::nullopt;
    const auto [entries, index] = *best;
    Mobile mobile = std::move((*entries)[index].mobile);
    entries->erase(entries->begin() + static_cast<std::ptrdiff_t>(index));
    return mobile;
  }

 private:
  static int fit_of(const Entry& entry, const Item& corpse, int step) {
    if (entry.from > step + steps_around_death || entry.to < step - steps_around_death) return 0;
    return fit_of_corpse(entry.mobile, corpse);
  }

  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Entry>> by_place_;
};

}  // namespace

int fit_of_corpse(const Mobile& mobile, const Item& corpse) {
  if (distance(mobile, corpse) > 1) return 0;
  return (names_fit(mobile, corpse) ? 2 : 0) + (distance(mobile, corpse) == 0 ? 1 : 0);
}

std::vector<Kill> find_kills(const Roster<Mobile>& mobiles, const Roster<Item>& items,
                             Serial player) {
  std::map<Serial, Kill> by_mobile;
  for (const auto& version : mobiles.versions()) {
    if (!is_flagged_dead(version.message)) continue;
    const auto mobile = decode<Mobile>(version.message);
    by_mobile.try_emplace(mobile.serial,
                          Kill{mobile, version.from, mobile.serial, mobile.name, 0, false});
  }
  std::optional<LastSeen> last_seen;
  std::set<Serial> corpses;
  for (const auto& version : items.versions()) {
    if (!is_flagged_corpse(version.message)) continue;
    const auto corpse = decode<Item>(version.message);
    if (corpse.container != Item::ground || !corpses.insert(corpse.serial).second) continue;
    if (!last_seen) last_seen.emplace(mobiles, player);
    if (const auto mobile = last_seen->take(corpse, version.from)) {
      const Kill kill{corpse, version.from, mobile->serial, mobile->name};
      by_mobile.try_emplace(mobile->serial, kill).first->second.corpse = corpse.serial;
    }
  }
  std::vector<Kill> kills;
  kills.reserve(by_mobile.size());
  for (auto& [serial, kill] : by_mobile) kills.push_back(std::move(kill));
  std::ranges::stable_sort(kills, {}, &Kill::step);
  return kills;
}

}  // namespace runback::uoservice
