#include "uoservice/world/observer.hpp"

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::uoservice {
namespace {

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

/// The service would pass these on to the game, and say nothing.
void require_things(const Action& action) {
  if (action.source == 0 && is_among(action.name, {"buy", "sell", "use_on", "press_gump_button"}))
    fail("the action {} needs a source", action.name);
  if (action.target == 0 &&
      is_among(action.name, {"double_click", "pick_up", "ask_for_popup", "choose_popup_entry",
                             "buy", "sell", "use_on", "press_gump_button", "close_gump"}))
    fail("the action {} needs a target", action.name);
}

}  // namespace

std::vector<NamedArray> Observer::update(Bytes message) {
  try {
    live_.update(step_, sent_, decode_reply(message));
  } catch (const Malformed& error) {
    fail("reply {} is not a state of UoService: {}", step_, error.what());
  }
  sent_ = {};
  ++step_;
  sight_.look_at(live_);

  std::vector<NamedArray> all;
  if (!world().player) return all;
  ObservationArrays arrays(sight_, 1);
  arrays.put(0, sight_);
  arrays.move_lists_to(all);
  arrays.move_grids_to(all);
  return all;
}

const List::Entry& Observer::entry_at(Place place) const {
  if (place.array < 0 || std::cmp_greater_equal(place.array, list_shapes.size()))
    fail("there is no array {}: places are in 0 to {}", place.array, list_shapes.size() - 1);
  const auto array = static_cast<std::size_t>(place.array);
  const auto& entries = sight_.lists()[array].entries;
  if (place.index < 0 || std::cmp_greater_equal(place.index, entries.size())) {
    fail("{} has no entry {}: the last observation has {} there", list_shapes[array].name,
         place.index, entries.size());
  }
  return entries[static_cast<std::size_t>(place.index)];
}

Serial Observer::serial_of(const Choice::Thing& thing) const {
  const Place* place = std::get_if<Place>(&thing);
  if (place == nullptr) return std::get<Serial>(thing);
  return place->array == -1 ? 0 : entry_at(*place).serial;
}

Buffer Observer::action(const Choice& choice) {
  const std::uint32_t type = type_to_write(choice.name, std::nullopt);
  Action action = decode_action(encode(Action{.type = type}), Generation::f2);
  if (action.name == "walk") {
    if (choice.direction >= direction_names.size())
      fail("a direction is from 0 to 7, and not {}", choice.direction);
    action.direction = choice.direction;
    action.run = choice.run;
  } else if (action.name != "idle") {
    action.source = serial_of(choice.source);
    action.target = serial_of(choice.target);
    action.index = choice.index;
    action.amount = choice.amount;
  }

  // These two name their entry by the index.
  const bool is_skill = action.name == "skill_lock";
  const Place* place = std::get_if<Place>(&choice.target);
  if ((is_skill || action.name == "choose_popup_entry") && place != nullptr && place->array != -1) {
    const std::string_view wanted = is_skill ? "skills" : "popup";
    if (list_shapes[static_cast<std::size_t>(place->array)].name != wanted)
      fail("the target of {} is a place in {}", action.name, wanted);
    action.index = is_skill ? world().skills[static_cast<std::size_t>(place->index)].index
                            : static_cast<std::uint32_t>(place->index);
  }
  if (action.target == 0 && action.name == "choose_popup_entry" && !world().popup.empty())
    action.target = live_.popup_owner();
  if (action.target == 0 && is_among(action.name, {"buy", "sell"})) {
    const auto offer = std::ranges::find(world().vendor, action.source, &Offer::item);
    if (offer != world().vendor.end()) action.target = offer->vendor;
  }
  require_things(action);
  if (choice.paperdoll && action.name == "double_click") action.target |= paperdoll_flag;
  sent_ = action;
  return encode(action);
}

}  // namespace runback::uoservice
