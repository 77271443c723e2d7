#include "uoservice/recording/actions.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {
namespace {

constexpr std::string_view unknown = "unknown";

struct Meanings {
  std::string_view t1_and_t2;
  std::string_view t3 = t1_and_t2;
  std::string_view f = t3;
};

/// By type number.
constexpr auto meanings = std::to_array<Meanings>({
    {"idle"},
    {"walk"},
    {"double_click"},
    {"pick_up"},
    {"drop_in_backpack", "drop"},
    {"drop_nearby", unknown, "aim"},
    {"equip"},
    {"open_corpse", "open_corpse", "war_mode"},
    {"skill_lock"},
    {unknown, unknown, "press_gump_button"},
    {"ask_for_popup"},
    {"choose_popup_entry"},
    {"buy"},
    {"sell"},
    {"bandage_self", "bandage", "use_on"},
    {"open_door"},
    {"give", unknown, "close_gump"},
    {"close_popup", "close_popup", unknown},
    {"drop_in_bank", unknown},
    {"war_mode", "war_mode", unknown},
});

Meanings meanings_of(std::uint32_t type) {
  return type < meanings.size() ? meanings[type] : Meanings{unknown};
}

}  // namespace

Action decode_action(Bytes message, Generation generation) {
  auto action = decode<Action>(message);
  const Meanings row = meanings_of(action.type);
  action.name = generation >= Generation::f1 ? row.f : row.t3;
  if (generation <= Generation::t2) {
    action.name = row.t1_and_t2;
    // These two fields were the item and the mobile.
    if (action.name == "pick_up" || action.name == "open_corpse") {
      action.target = std::exchange(action.source, 0);
    }
  }
  return action;
}

std::size_t kind_of(const Action& action) {
  return static_cast<std::size_t>(std::ranges::find(action_names, action.name) -
                                  action_names.begin());
}

std::uint32_t type_to_write(std::string_view name, std::optional<std::uint32_t> type) {
  if (type) {
    const Meanings row = meanings_of(*type);
    if (row.f == name) return *type;
    if (row.t3 != name && row.t1_and_t2 != name)
      fail("its name \"{}\" and its type {} disagree; leave out the one that you did not change",
           name, *type);
  }
  for (std::uint32_t number = 0; name != unknown && number < meanings.size(); ++number) {
    if (meanings[number].f == name) return number;
  }
  fail("a recording of generation F2 has no action \"{}\"", name);
}

bool closes_popup(const Action& action) {
  return action.name == "choose_popup_entry" || action.name == "close_popup";
}

}  // namespace runback::uoservice
