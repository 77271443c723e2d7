// From the dictionaries that `state()` gives to the recorder's messages.

#include <algorithm>
#include <cstdint>
#include <map>

#include "bindings.hpp"
#include "core/format.hpp"
#include "uoservice/recording/actions.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/fields.hpp"

namespace runback::python {
namespace {

using namespace uoservice;

/// A key that is absent or None keeps its default.
class Members {
 public:
  explicit Members(nb::handle object) {
    if (!nb::try_cast(object, dict_))
      fail("expected a dictionary, but found {}", nb::repr(object).c_str());
  }

  template <class T>
  std::optional<T> get(const char* key, const char* expected) const {
    if (!dict_.contains(key) || nb::object(dict_[key]).is_none()) return std::nullopt;
    nb::object value = dict_[key];
    if constexpr (std::same_as<T, bool>) {
      if (nb::hasattr(value, "item")) value = value.attr("item")();  // NumPy's own
    }
    if (T result{}; nb::try_cast(value, result)) return result;
    fail("\"{}\" must be {}, and not {}", key, expected, nb::repr(value).c_str());
  }

  std::uint32_t number(const char* key, std::uint32_t absent = 0) const {
    return get<std::uint32_t>(key, "a whole number from 0").value_or(absent);
  }
  bool flag(const char* key) const { return get<bool>(key, "True or False").value_or(false); }
  std::string text(const char* key) const { return get<std::string>(key, "a string").value_or(""); }
  Position place() const { return {number("x"), number("y")}; }

  std::uint32_t named(const char* key,
                      std::optional<std::string_view> (*name_of)(std::uint32_t)) const {
    const std::string name = text(key);
    for (std::uint32_t number = 1; !name.empty() && name_of(number); ++number) {
      if (name_of(number) == name) return number;
    }
    if (!name.empty()) fail("there is no {} \"{}\"", key, name);
    return 0;
  }

  /// A misspelt key must not be dropped in silence.
  void require_keys_of(const auto& thing) const {
    std::vector<std::string_view> known{"distance", "contents", "seller", "text"};
    describe(thing, [&](std::string_view name, const auto&) { known.push_back(name); });
    for (const auto& [key, value] : dict_) {
      const nb::str name(key);
      if (std::ranges::find(known, name.c_str()) == known.end())
        fail("the key \"{}\" is unknown", name.c_str());
    }
  }

 private:
  nb::dict dict_;
};

Action action_from(const Members& in) {
  const auto type = in.get<std::uint32_t>("type", "a whole number from 0");
  const std::string name = in.text("name");
  return {name.empty() ? type.value_or(0) : type_to_write(name, type),
          {},
          in.number("source"),
          in.number("target"),
          in.number("direction"),
          in.number("index"),
          in.number("amount"),
          in.flag("run")};
}

Player player_from(const Members& in) {
  constexpr int no_cursor = -1;
  return {in.place(),
          in.number("serial"),
          in.text("name"),
          in.text("title"),
          in.number("held"),
          in.flag("war_mode"),
          in.get<int>("targeting", "a whole number").value_or(no_cursor),
          in.number("min_x"),
          in.number("min_y"),
          in.number("max_x"),
          in.number("max_y")};
}

Status status_from(const Members& in) {
  return {in.number("strength"),
          in.number("dexterity"),
          in.number("intelligence"),
          in.number("hits"),
          in.number("hits_max"),
          in.number("stamina"),
          in.number("stamina_max"),
          in.number("mana"),
          in.number("mana_max"),
          in.number("gold"),
          in.number("physical_resistance"),
          in.number("weight"),
          in.number("weight_max")};
}

Skill skill_from(const Members& in) {
  return {in.number("index"), in.text("name"),   in.number("value"),  in.number("base"),
          in.number("cap"),   in.number("lock"), in.flag("clickable")};
}

Buff buff_from(const Members& in) {
  return {in.number("type"), in.number("delta"), in.text("text")};
}

/// An inferred death is not written, and the reader infers it again.
Mobile mobile_from(const Members& in) {
  return {in.place(),
          in.number("serial"),
          in.text("name"),
          in.text("title"),
          in.number("hits"),
          in.number("hits_max"),
          in.named("race", race_name),
          in.named("notoriety", notoriety_name),
          in.flag("dead") && !in.flag("death_inferred")};
}

Item item_from(const Members& in) {
  return {in.place(),
          in.number("serial"),
          in.text("name"),
          in.text("properties"),
          in.number("amount"),
          in.number("price"),
          in.named("layer", layer_name),
          in.number("container", Item::ground),
          in.flag("corpse"),
          in.flag("opened")};
}

Offer offer_from(const Members& in) {
  return {in.number("vendor"), in.number("item"),    in.text("name"), in.number("amount"),
          in.number("price"),  in.number("graphic"), in.number("hue")};
}

MenuEntry menu_entry_from(const Members& in) {
  return {in.text("text"), in.flag("active")};
}

Message message_from(const Members& in) {
  return {0, in.number("serial"), in.text("name"), in.text("text"), in.text("affix")};
}

template <auto from>
Buffer one(nb::handle object) {
  const Members members(object);
  const auto thing = from(members);
  members.require_keys_of(thing);
  return encode(thing);
}

template <auto from>
Buffer several(nb::handle objects) {
  Buffer list;
  for (const nb::handle object : objects) append_entry(list, one<from>(object));
  return list;
}

Buffer serials(nb::handle objects) {
  std::vector<Serial> all;
  if (!nb::try_cast(objects, all)) fail("expected a list of serials");
  return encode_serials(all);
}

}  // namespace

nb::bytes encode_part(std::string_view name, nb::handle value) {
  static const std::map<std::string_view, Buffer (*)(nb::handle)> encoders{
      {"action", one<action_from>},      {"player", one<player_from>},
      {"status", one<status_from>},      {"skills", several<skill_from>},
      {"buffs", several<buff_from>},     {"items", several<item_from>},
      {"mobiles", several<mobile_from>}, {"deleted_items", serials},
      {"deleted_mobiles", serials},      {"popup", several<menu_entry_from>},
      {"vendor", several<offer_from>},   {"messages", several<message_from>}};
  const Buffer message = encoders.at(name)(value);
  return nb::bytes(message.data(), message.size());
}

}  // namespace runback::python
