#include "rocket_league/read/accounts.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback::rocket_league {
namespace {

std::string playstation_account(const wire::UniqueId& id) {
  // Until 2017 the number is absent, or 1 for everyone.
  if (id.number > 1) return formatted("playstation:{}", id.number);
  const std::string name(id.playstation_name.begin(), std::ranges::find(id.playstation_name, 0));
  return "playstation:" + windows_1252_to_utf8(name);
}

std::string own_account(const wire::UniqueId& id) {
  switch (id.platform) {
    case wire::UniqueId::steam: return formatted("steam:{}", id.number);
    case wire::UniqueId::playstation: return playstation_account(id);
    case wire::UniqueId::xbox: return formatted("xbox:{}", id.number);
    case wire::UniqueId::qq: return formatted("qq:{}", id.number);
    case wire::UniqueId::old_switch: return formatted("switch:{}", id.number);
    case wire::UniqueId::psynet: return formatted("psynet:{}", id.number);
    case wire::UniqueId::epic: return "epic:" + id.epic_id.utf8();
    default: return {};
  }
}

}  // namespace

std::string account_of(const wire::UniqueId& id) {
  const std::string own = own_account(id);
  // A split-screen guest shares the host's id.
  return own.empty() || id.split_screen_index == 0 ? own
                                                   : formatted("{}/{}", own, id.split_screen_index);
}

std::string account_ending_of(const wire::Properties& line) {
  const auto* number = wire::find<std::uint64_t>(line, "OnlineID");
  if (number != nullptr && *number > 1) return formatted(":{}", *number);
  const auto* id = wire::find<wire::StructProperty>(line, "PlayerID");
  const std::string epic = id != nullptr ? text_of(id->fields, "EpicAccountId") : "";
  return epic.empty() ? epic : ':' + epic;
}

}  // namespace runback::rocket_league
