#include "uoservice/world/replies.hpp"

#include <set>

#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {
namespace {

/// From the roster and not the records, which before F2 are snapshots.
template <class Thing>
void add_changes(const Roster<Thing>& roster, Stream changes, Stream deletes,
                 std::map<int, Reply>& replies) {
  std::map<int, std::set<Serial>> gone;
  for (const auto& version : roster.versions()) {
    const Serial serial = peek_number(version.message, Key<Thing>::field);
    append_entry(replies[version.from][changes], version.message);
    gone[version.from].erase(serial);
    if (version.to != Roster<Thing>::forever) gone[version.to].insert(serial);
  }
  for (const auto& [step, serials] : gone) {
    if (!serials.empty()) replies[step][deletes] = encode_serials({serials.begin(), serials.end()});
  }
}

}  // namespace

std::map<int, Reply> replies_of(const History& history) {
  std::map<int, Reply> replies;
  for (const Stream stream : {Stream::status, Stream::skills, Stream::buffs, Stream::popup,
                              Stream::vendor, Stream::messages}) {
    const Records& records = history.streams[stream];
    for (const Records::Record& record : records.list)
      replies[record.step][stream] = records.bytes(record);
  }
  for (const Records::Record& record : history.streams[Stream::player].list) {
    Player player = history.player(record.step).value_or(Player{});
    player.targeting = player.targeting.value_or(-1);  // left out, it would now mean 0
    replies[record.step][Stream::player] = encode(player);
  }
  add_changes(history.items, Stream::items, Stream::deleted_items, replies);
  add_changes(history.mobiles, Stream::mobiles, Stream::deleted_mobiles, replies);
  return replies;
}

}  // namespace runback::uoservice
