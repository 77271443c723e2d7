#include "uoservice/world/decisions.hpp"

#include <algorithm>

#include "uoservice/recording/actions.hpp"

namespace runback::uoservice {
namespace {

/// What an agent would send to do the same.
Action as_meant(const History& history, Action action, int step, Merging merging) {
  const bool lifts_nothing =
      merging == Merging::decisions && std::ranges::binary_search(history.amount_dialogs, step);
  // Recorders leave other values in the fields that idling and walking do not use.
  if (action.type == 0 || lifts_nothing) return {.name = "idle"};
  if (action.name == "walk")
    return {
        .type = action.type, .name = action.name, .direction = action.direction, .run = action.run};
  if (action.name == "choose_popup_entry" && action.target == 0) {
    const auto* popup = history.streams[Stream::popup].in_force(step - 1);
    action.target = history.popup_owner(popup != nullptr ? popup->step : step);
  }
  return action;
}

/// A walk is recorded on every step on which its button is down. It is decided anew on each tile.
bool goes_on(const History& history, const Decision& last, const Action& action, int step,
             Merging merging) {
  if (merging == Merging::nothing || last.last_step() + 1 != step || last.action != action)
    return false;
  if (action.type == 0) return true;
  const auto place_before = [&](int other) {
    return Position(history.player(other - 1).value_or(Player{}));
  };
  return merging == Merging::decisions && action.name == "walk" &&
         place_before(last.step) == place_before(step);
}

}  // namespace

std::vector<Decision> decisions_in(const History& history, Merging merging, bool needs_outcome) {
  std::vector<Decision> decisions;
  if (!history.actions_are_sound) return decisions;
  const Streams& streams = history.streams;
  for (int step = 1; step < streams.steps; ++step) {
    const auto recorded = history.action(step);
    if (!recorded || recorded->name == "unknown" || streams.broken.contains(step - 1)) continue;
    if (streams[Stream::player].latest(step - 1) == nullptr) continue;
    if (needs_outcome && streams.broken.contains(step)) continue;
    const Action action = as_meant(history, *recorded, step, merging);
    if (!decisions.empty() && goes_on(history, decisions.back(), action, step, merging) &&
        !(needs_outcome && player_dies(history, step - 1))) {
      ++decisions.back().steps;
    } else {
      decisions.push_back({step, action});
    }
  }
  return decisions;
}

bool player_dies(const History& history, int step) {
  if (history.streams[Stream::status].at(step).empty()) return false;
  return history.status(step - 1).value_or(Status{}).hits > 0 &&
         history.status(step).value_or(Status{}).hits == 0;
}

}  // namespace runback::uoservice
