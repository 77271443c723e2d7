#include "uoservice/page/story.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/format.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {
namespace {

void add_deeds(const History& history, std::vector<Moment>& moments) {
  Serial last_loot = 0;  // an agent can repeat its action
  for (const Records::Record& record : history.streams[Stream::actions].list) {
    const Action action = history.action(record.step).value_or(Action{});
    if (action.name == "buy" || action.name == "sell")
      moments.push_back({record.step, "trade", action_in_words(history, action, record.step)});
    if (action.name != "pick_up" || action.target == last_loot) continue;
    if (std::ranges::binary_search(history.amount_dialogs, record.step)) continue;
    const auto item = history.items.last_seen(action.target, record.step - 1);
    const auto holder =
        item ? history.items.last_seen(item->container, record.step - 1) : std::nullopt;
    if (!item || !holder || !holder->corpse) continue;
    last_loot = action.target;
    moments.push_back(
        {record.step, "loot", formatted("Loots {} from {}", item->name, holder->name)});
  }
}

/// A human's buying and selling leave no action. They show as a change of gold at a vendor, with
/// nothing in the player's hand.
void add_trades(const History& history, std::vector<Moment>& moments) {
  constexpr int steps_to_put_down = 5;
  for (const Records::Record& record : history.streams[Stream::status].list) {
    const auto before = history.status(record.step - 1);
    const auto* list = history.streams[Stream::vendor].in_force(record.step);
    if (!before || list == nullptr ||
        history.player(record.step - steps_to_put_down).value_or(Player{}).held != 0)
      continue;
    const std::int64_t gain =
        std::int64_t{history.status(record.step).value_or(*before).gold} - before->gold;
    const std::vector<Offer> offers = gain != 0 ? history.offers(*list) : std::vector<Offer>();
    if (offers.empty()) continue;
    moments.push_back(
        {record.step, "trade",
         formatted("{} {} for {} gold (inferred)", gain > 0 ? "Sells to" : "Buys from",
                   name_of_thing(history, offers.front().vendor, record.step), std::abs(gain))});
  }
}

}  // namespace

std::vector<Moment> story_of(const History& history) {
  std::vector<Moment> moments;
  moments.reserve(history.kills.size());
  for (const Kill& kill : history.kills)
    moments.push_back(
        {kill.step, "kill",
         formatted("{} dies{}", trimmed(kill.name), kill.inferred ? " (inferred)" : "")});
  add_deeds(history, moments);
  add_trades(history, moments);
  const auto add_losses = [&](const StepRanges& lost, const char* what) {
    for (const StepRange range : lost.ranges())
      moments.push_back(
          {range.first, "lost", formatted("{} lost, up to step {}", what, range.end - 1)});
  };
  add_losses(history.streams.broken, "The state is");
  add_losses(history.streams.lost_actions, "The actions are");
  std::ranges::stable_sort(moments, {}, &Moment::step);
  return moments;
}

}  // namespace runback::uoservice
