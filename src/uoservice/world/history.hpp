#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "core/bytes.hpp"
#include "runback/uoservice/world.hpp"
#include "uoservice/recording/streams.hpp"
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
  std::optional<int> action_count;
  bool actions_are_sound = true;  ///< false if the recorder made some of them up

  Warnings warnings() const;
  /// The steps, sorted and from 0, on which the world can change other than by these streams.
  std::vector<int> steps_with_news(std::initializer_list<Stream> apart_from) const;

  std::optional<Player> player(int step) const;
  std::optional<Status> status(int step) const;
  std::optional<Action> action(int step) const;
  std::vector<MenuEntry> popup(int step) const;
};

World world_after(const History& history, int step);

}  // namespace runback::uoservice
