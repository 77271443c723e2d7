// The world as far as the replies so far tell it. Training arrays and a running agent both see it
// through this class, so they see the same, and neither sees the future.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "runback/uoservice/world.hpp"
#include "uoservice/recording/reply.hpp"

namespace runback::uoservice {

/// Sums since the first reply.
struct Gains {
  std::int64_t gold = 0, kills = 0, hits = 0;
};

class LiveWorld {
 public:
  /// The action came before the reply, which never says whose a popup is or that it has closed.
  /// Steps go up, and those without news may be left out. Malformed changes nothing.
  void update(int step, const Action& action, const Reply& reply);

  /// Without its step, action, messages and statics.
  const World& world() const { return world_; }
  Serial popup_owner() const { return popup_owner_; }
  const Gains& gains() const { return gains_; }
  /// Goes up whenever the world may have changed.
  std::uint64_t revision() const { return revision_; }

 private:
  struct News;
  struct Departure {
    Mobile mobile;
    int step = 0;
  };

  void note(const Action& action);
  void update_mobiles(int step, const News& news);
  void update_items(int step, const News& news);
  void infer_death(int step, const Item& corpse);
  void count_kill(Serial mobile);
  std::optional<Item> last_seen(Serial item) const;
  Serial own_serial() const { return world_.player ? world_.player->serial : 0; }

  World world_;
  Serial last_asked_ = 0;
  Serial popup_owner_ = 0;
  Gains gains_;
  std::uint64_t revision_ = 0;
  std::map<Serial, Item> gone_items_;
  std::vector<Departure> just_gone_;  // mobiles whose corpse may still come
  std::map<Serial, int> inferred_deaths_;
  std::set<Serial> corpses_, killed_;
};

}  // namespace runback::uoservice
