#pragma once

#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "core/bytes.hpp"
#include "runback/uoservice/world.hpp"
#include "uoservice/recording/streams.hpp"
#include "uoservice/world/kills.hpp"
#include "uoservice/world/roster.hpp"

namespace runback::uoservice {

/// A whole recording, indexed so that any step is found at once. Every record in it has parsed.
struct History {
  explicit History(Bytes file);
  // The rosters point into the streams.
  History(const History&) = delete;
  History& operator=(const History&) = delete;

  Streams streams;
  Roster<Item> items;
  Roster<Mobile> mobiles;
  Roster<Skill> skills;
  Roster<Buff> buffs;
  std::vector<Message> messages;
  std::vector<int> popup_closings;
  std::vector<std::pair<int, Serial>> popup_requests;  ///< each step, and whom it asked
  /// The steps of pick-ups that lifted nothing: the game first asked how many of the stack.
  std::vector<int> amount_dialogs;
  std::vector<Kill> kills;
  std::map<Serial, int> inferred_deaths;  ///< the step of each
  std::optional<int> action_count;
  bool actions_are_sound = true;  ///< false if the recorder made some of them up

  Warnings warnings() const;
  /// The steps, sorted and from 0, on which the world can change other than by these streams.
  std::vector<int> steps_with_news(std::initializer_list<Stream> apart_from) const;

  std::optional<Player> player(int step) const;
  std::optional<Status> status(int step) const;
  std::optional<Action> action(int step) const;
  std::vector<MenuEntry> popup(int step) const;
  /// Who was last asked for a popup, up to this step; or 0.
  Serial popup_owner(int step) const;
  /// Those of a record of the vendor stream, completed from the items as they were then.
  std::vector<Offer> offers(const Records::Record& record) const;

  /// Marks it dead if it was killed by this step.
  Mobile as_of(Mobile mobile, int step) const;
  /// Calls `visit(from, to, mobile)` for each version, of which a death can make two.
  void for_each_mobile(const std::function<void(int, int, const Mobile&)>& visit) const;
};

World world_after(const History& history, int step);

}  // namespace runback::uoservice
