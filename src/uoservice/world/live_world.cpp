#include "uoservice/world/live_world.hpp"

#include <algorithm>
#include <utility>

#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/kills.hpp"
#include "uoservice/world/views.hpp"

namespace runback::uoservice {
namespace {

/// Sorted by key. A list can hold many passes over the world, and the last one counts.
template <class T>
std::vector<T> last_of_each(Bytes list) {
  std::map<std::uint32_t, Bytes> entries;
  for (const Bytes entry : entries_of(list)) entries[peek_number(entry, Key<T>::field)] = entry;
  std::vector<T> values;
  values.reserve(entries.size());
  for (const auto& [key, entry] : entries) {
    if (values.emplace_back(decode<T>(entry)).*Key<T>::member != key)
      throw Malformed("an entry names two different things");
  }
  return values;
}

/// In things that are sorted by serial; or their end.
auto find_serial(auto& things, Serial serial) {
  const auto thing =
      std::ranges::lower_bound(things, serial, {}, [](const auto& each) { return each.serial; });
  return thing != things.end() && thing->serial == serial ? thing : things.end();
}

template <class Thing>
void put(std::vector<Thing>& things, const Thing& thing) {
  const auto place = std::ranges::lower_bound(things, thing.serial, {}, &Thing::serial);
  if (place != things.end() && place->serial == thing.serial) {
    *place = thing;
  } else {
    things.insert(place, thing);
  }
}

}  // namespace

struct LiveWorld::News {
  explicit News(const Reply& reply)
      : player(decode<Player>(reply[Stream::player])),
        status(decode<Status>(reply[Stream::status])),
        skills(last_of_each<Skill>(reply[Stream::skills])),
        buffs(last_of_each<Buff>(reply[Stream::buffs])),
        items(last_of_each<Item>(reply[Stream::items])),
        mobiles(last_of_each<Mobile>(reply[Stream::mobiles])),
        deleted_items(decode_serials(reply[Stream::deleted_items])),
        deleted_mobiles(decode_serials(reply[Stream::deleted_mobiles])),
        popup(decode_list<MenuEntry>(reply[Stream::popup])),
        offers(decode_list<Offer>(reply[Stream::vendor])) {}

  Player player;
  Status status;
  std::vector<Skill> skills;
  std::vector<Buff> buffs;
  std::vector<Item> items;
  std::vector<Mobile> mobiles;
  std::vector<Serial> deleted_items, deleted_mobiles;
  std::vector<MenuEntry> popup;
  std::vector<Offer> offers;
};

void LiveWorld::note(const Action& action) {
  if (action.name == "ask_for_popup") last_asked_ = action.target;
  if (!closes_popup(action)) return;
  world_.popup.clear();
  ++revision_;
}

void LiveWorld::update(int step, const Action& action, const Reply& reply) {
  if (std::ranges::all_of(reply.records, [](const Buffer& each) { return each.empty(); })) {
    note(action);
    return;
  }
  News news(reply);
  note(action);
  ++revision_;

  const Serial earlier_serial = own_serial();
  if (!reply[Stream::player].empty()) {
    news.player.targeting = news.player.targeting.value_or(0);
    world_.player = news.player;
  }
  if (!reply[Stream::status].empty()) {
    const Status before = world_.status.value_or(news.status);
    gains_.gold += std::int64_t{news.status.gold} - before.gold;
    gains_.hits += std::int64_t{news.status.hits} - before.hits;
    world_.status = news.status;
  }
  if (!news.skills.empty()) world_.skills = std::move(news.skills);
  if (!news.buffs.empty()) world_.buffs = std::move(news.buffs);
  if (!news.popup.empty()) {
    world_.popup = std::move(news.popup);
    popup_owner_ = last_asked_;
  }

  update_mobiles(step, news);
  update_items(step, news);
  if (!news.items.empty() || !news.deleted_items.empty() || own_serial() != earlier_serial)
    sort_belongings(world_);
  const Serial held = world_.player ? world_.player->held : 0;
  world_.held = held != 0 ? last_seen(held) : std::nullopt;
  if (!news.offers.empty()) {
    complete_offers(news.offers, own_serial(), [&](Serial item) { return last_seen(item); });
    world_.vendor = std::move(news.offers);
  }
}

void LiveWorld::update_mobiles(int step, const News& news) {
  for (Mobile mobile : news.mobiles) {
    if (mobile.dead) count_kill(mobile.serial);
    if (const auto death = inferred_deaths_.find(mobile.serial); death != inferred_deaths_.end()) {
      Mobile if_dead = mobile;
      if_dead.dead = if_dead.death_inferred = true;
      const auto known = find_serial(world_.mobiles, mobile.serial);
      const bool is_unchanged = known != world_.mobiles.end() && *known == if_dead;
      if (is_unchanged || step <= death->second + steps_around_death) {
        mobile = std::move(if_dead);
      } else {
        inferred_deaths_.erase(death);  // it only stood by another's corpse
      }
    }
    put(world_.mobiles, mobile);
  }
  std::erase_if(just_gone_,
                [&](const Departure& gone) { return gone.step < step - steps_around_death; });
  for (const Serial serial : news.deleted_mobiles) {
    const auto mobile = find_serial(world_.mobiles, serial);
    if (mobile == world_.mobiles.end()) continue;
    just_gone_.push_back({std::move(*mobile), step});
    world_.mobiles.erase(mobile);
  }
}

void LiveWorld::update_items(int step, const News& news) {
  for (const Item& item : news.items) {
    put(world_.items, item);
    if (item.corpse && item.container == Item::ground && corpses_.insert(item.serial).second)
      infer_death(step, item);
  }
  for (const Serial serial : news.deleted_items) {
    const auto item = find_serial(world_.items, serial);
    if (item == world_.items.end()) continue;
    gone_items_.insert_or_assign(serial, std::move(*item));
    world_.items.erase(item);
  }
}

void LiveWorld::infer_death(int step, const Item& corpse) {
  Mobile* best = nullptr;
  int best_fit = 0;
  const auto consider = [&](Mobile& mobile) {
    if (mobile.serial == own_serial() || mobile.death_inferred) return;
    if (const int fit = fit_of_corpse(mobile, corpse); fit > best_fit) {
      best_fit = fit;
      best = &mobile;
    }
  };
  for (Departure& gone : just_gone_) consider(gone.mobile);
  std::ranges::for_each(world_.mobiles, consider);
  if (best == nullptr) return;
  best->dead = best->death_inferred = true;
  inferred_deaths_[best->serial] = step;
  count_kill(best->serial);
}

void LiveWorld::count_kill(Serial mobile) {
  if (mobile != own_serial() && killed_.insert(mobile).second) ++gains_.kills;
}

std::optional<Item> LiveWorld::last_seen(Serial item) const {
  if (const auto here = find_serial(world_.items, item); here != world_.items.end()) return *here;
  const auto gone = gone_items_.find(item);
  return gone != gone_items_.end() ? std::optional(gone->second) : std::nullopt;
}

}  // namespace runback::uoservice
