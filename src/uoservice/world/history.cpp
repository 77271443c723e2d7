#include "uoservice/world/history.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/views.hpp"

namespace runback::uoservice {
namespace {

void validate(Streams& streams, Stream stream, auto parse) {
  streams.parse_each(stream, [&](int /*step*/, Bytes record) { parse(record); });
}

template <class T>
void read_snapshots(Streams& streams, Stream stream, Roster<T>& roster) {
  streams.parse_each(stream, [&](int step, Bytes list) { roster.replace_all(step, list); });
  roster.finish();
}

template <class T>
void read_deltas(Streams& streams, Stream changes, Stream deletes, Roster<T>& roster) {
  validate(streams, deletes, decode_serials);
  const Records& removals = streams[deletes];
  auto next = removals.list.begin();
  const auto remove_before = [&](int step) {
    for (; next != removals.list.end() && next->step < step; ++next) {
      for (const Serial serial : decode_serials(removals.bytes(*next)))
        roster.remove(next->step, serial);
    }
  };
  streams.parse_each(changes, [&](int step, Bytes list) {
    remove_before(step);
    roster.update(step, list);
  });
  remove_before(streams.steps);
  roster.finish();
}

void read_messages(History& history) {
  history.streams.parse_each(Stream::messages, [&](int step, Bytes list) {
    for (Message& message : decode_list<Message>(list)) {
      message.step = step;
      history.messages.push_back(std::move(message));
    }
  });
}

/// The step and target of the last deed, if that was a pick-up without an amount.
using BarePickUp = std::optional<std::pair<int, Serial>>;

void note_amount_dialog(History& history, int step, const Action& deed, BarePickUp& bare_pick_up) {
  const bool picks_up = deed.name == "pick_up";
  if (picks_up && deed.amount > 0 && bare_pick_up && bare_pick_up->second == deed.target &&
      history.player(step - 1).value_or(Player{}).held != deed.target)
    history.amount_dialogs.push_back(bare_pick_up->first);
  bare_pick_up.reset();
  if (picks_up && deed.amount == 0) bare_pick_up = {step, deed.target};
}

void read_actions(History& history) {
  Streams& streams = history.streams;
  int count = 0;
  int walks = 0;
  int with_stale_target = 0;
  Bytes last_record;
  Action action;
  bool closes = false;
  BarePickUp bare_pick_up;
  streams.parse_each(Stream::actions, [&](int step, Bytes record) {
    if (record != last_record) {
      action = decode_action(record, streams.generation);
      closes = closes_popup(action);
      last_record = record;
    }
    if (closes) history.popup_closings.push_back(step);
    if (action.name == "ask_for_popup") history.popup_requests.emplace_back(step, action.target);
    if (is_deed(action)) note_amount_dialog(history, step, action, bare_pick_up);
    if (action.type != 0) ++count;
    if (action.type == 1) ++walks;
    if (!is_deed(action) && action.target != 0) ++with_stale_target;
  });
  if (streams.lost_actions.ranges() != std::vector{StepRange{0, streams.steps}}) {
    history.action_count = count;
  }

  if (streams.is_from_our_writer) return;
  const auto distrust = [&](const char* reason) {
    history.actions_are_sound = false;
    streams.defects.push_back(formatted("the actions are unfit for training: {}", reason));
  };
  if (walks == streams.steps && !history.player(0)) {
    distrust("the recorder made every one a walk, even before the login");
  }
  if (2 * with_stale_target > streams.steps) distrust("the recorder repeated old values in them");
}

}  // namespace

History::History(Bytes file) : streams(read_streams(file)) {
  validate(streams, Stream::player, decode<Player>);
  validate(streams, Stream::status, decode<Status>);
  validate(streams, Stream::popup, decode_list<MenuEntry>);
  validate(streams, Stream::vendor, decode_list<Offer>);
  validate(streams, Stream::statics, decode_statics);
  read_snapshots(streams, Stream::skills, skills);
  read_snapshots(streams, Stream::buffs, buffs);
  if (streams.generation == Generation::f2) {
    read_deltas(streams, Stream::items, Stream::deleted_items, items);
    read_deltas(streams, Stream::mobiles, Stream::deleted_mobiles, mobiles);
  } else {
    read_snapshots(streams, Stream::items, items);
    read_snapshots(streams, Stream::mobiles, mobiles);
  }
  read_messages(*this);
  read_actions(*this);
  kills = find_kills(mobiles, items, player(streams.steps).value_or(Player{}).serial);
  for (const Kill& kill : kills) {
    if (kill.inferred) inferred_deaths.emplace(kill.mobile, kill.step);
  }

  // Later recorders send everything again at step 200.
  if (streams.generation < Generation::f1 && player(streams.steps) && !status(streams.steps)) {
    streams.defects.emplace_back(
        "it continues an earlier recording without that one's state: items, status and skills are "
        "unknown");
  }
}

Warnings History::warnings() const {
  Warnings all = streams.bad_checksums;
  all.insert(all.end(), streams.defects.begin(), streams.defects.end());
  return all;
}

std::vector<int> History::steps_with_news(std::initializer_list<Stream> apart_from) const {
  std::vector<bool> has_news(static_cast<std::size_t>(streams.steps));
  const auto note = [&](int step) { has_news[static_cast<std::size_t>(step)] = true; };
  note(0);
  std::ranges::for_each(popup_closings, note);
  for (const Stream list : {Stream::popup, Stream::vendor})
    std::ranges::for_each(streams[list].dropped, note);
  for (std::size_t index = 0; index < stream_count; ++index) {
    if (std::ranges::find(apart_from, static_cast<Stream>(index)) != apart_from.end()) continue;
    std::ranges::for_each(streams.records[index].list, note, &Records::Record::step);
  }
  std::vector<int> steps;
  for (int step = 0; step < streams.steps; ++step) {
    if (has_news[static_cast<std::size_t>(step)]) steps.push_back(step);
  }
  return steps;
}

std::optional<Player> History::player(int step) const {
  const auto* record = streams[Stream::player].latest(step);
  if (record == nullptr) return std::nullopt;
  auto player = decode<Player>(streams[Stream::player].bytes(*record));
  if (streams.generation >= Generation::t3) player.targeting = player.targeting.value_or(0);
  return player;
}

std::optional<Status> History::status(int step) const {
  const auto* record = streams[Stream::status].latest(step);
  if (record == nullptr) return std::nullopt;
  return decode<Status>(streams[Stream::status].bytes(*record));
}

std::optional<Action> History::action(int step) const {
  if (streams.lost_actions.contains(step)) return std::nullopt;
  return decode_action(streams[Stream::actions].at(step), streams.generation);
}

std::vector<MenuEntry> History::popup(int step) const {
  const auto* record = streams[Stream::popup].in_force(step);
  if (record == nullptr) return {};
  const auto closing = std::ranges::upper_bound(popup_closings, record->step);
  if (closing != popup_closings.end() && *closing <= step) return {};
  return decode_list<MenuEntry>(streams[Stream::popup].bytes(*record));
}

Serial History::popup_owner(int step) const {
  const auto later =
      std::ranges::upper_bound(popup_requests, step, {}, &std::pair<int, Serial>::first);
  return later == popup_requests.begin() ? 0 : std::prev(later)->second;
}

std::vector<Offer> History::offers(const Records::Record& record) const {
  const Serial own = player(record.step).value_or(Player{}).serial;
  std::vector<Offer> all = decode_list<Offer>(streams[Stream::vendor].bytes(record));
  complete_offers(all, own, [&](Serial item) { return items.last_seen(item, record.step); });
  return all;
}

Mobile History::as_of(Mobile mobile, int step) const {
  const auto death = inferred_deaths.find(mobile.serial);
  if (death != inferred_deaths.end() && death->second <= step)
    mobile.dead = mobile.death_inferred = true;
  return mobile;
}

void History::for_each_mobile(const std::function<void(int, int, const Mobile&)>& visit) const {
  for (const auto& version : mobiles.versions()) {
    const auto mobile = decode<Mobile>(version.message);
    const int to = std::min(version.to, streams.steps);
    const auto death = inferred_deaths.find(mobile.serial);
    const int split =
        death != inferred_deaths.end() ? std::clamp(death->second, version.from, to) : to;
    if (version.from < split) visit(version.from, split, mobile);
    if (split < to) visit(split, to, as_of(mobile, split));
  }
}

}  // namespace runback::uoservice
