// The names and values under which things appear, in JSON and in tables alike.
#pragma once

#include <optional>
#include <string_view>

#include "core/json_writer.hpp"
#include "core/only_if.hpp"
#include "runback/uoservice/terrain.hpp"
#include "runback/uoservice/world.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {

inline std::optional<std::uint32_t> unless_zero(std::uint32_t number) {
  return only_if(number != 0, number);
}

inline std::optional<std::string_view> unless_empty(std::string_view text) {
  return only_if(!text.empty(), text);
}

void describe(const Player& player, auto put) {
  put("name", player.name);
  put("title", real_title(player.title));
  put("serial", player.serial);
  put("x", player.x);
  put("y", player.y);
  put("war_mode", player.war_mode);
  put("targeting", player.targeting);
  put("held", unless_zero(player.held));
  const bool has_window = player.max_x != 0;
  put("min_x", only_if(has_window, player.min_x));
  put("min_y", only_if(has_window, player.min_y));
  put("max_x", only_if(has_window, player.max_x));
  put("max_y", only_if(has_window, player.max_y));
}

void describe(const Status& status, auto put) {
  put("hits", status.hits);
  put("hits_max", status.hits_max);
  put("stamina", status.stamina);
  put("stamina_max", status.stamina_max);
  put("mana", status.mana);
  put("mana_max", unless_zero(status.mana_max));
  put("strength", status.strength);
  put("dexterity", status.dexterity);
  put("intelligence", status.intelligence);
  put("gold", status.gold);
  put("physical_resistance", status.physical_resistance);
  put("weight", status.weight);
  put("weight_max", status.weight_max);
}

void describe(const Skill& skill, auto put) {
  put("index", skill.index);
  put("name", skill.name);
  put("value", skill.value);
  put("base", skill.base);
  put("cap", skill.cap);
  put("lock", skill.lock);
  put("clickable", skill.clickable);
}

void describe(const Buff& buff, auto put) {
  put("type", buff.type);
  put("name", title_of(buff));
  put("seconds_left", seconds_left(buff));
  put("delta", buff.delta);
  put("text", buff.text);
}

void describe(const Mobile& mobile, auto put) {
  put("serial", mobile.serial);
  put("name", mobile.name);
  put("title", real_title(mobile.title));
  put("x", mobile.x);
  put("y", mobile.y);
  put("hits", mobile.hits);
  put("hits_max", mobile.hits_max);
  put("notoriety", notoriety_name(mobile.notoriety));
  put("race", race_name(mobile.race));
  put("dead", mobile.dead);
  put("death_inferred", mobile.death_inferred);
}

void describe(const Item& item, auto put) {
  const bool on_ground = item.container == Item::ground;
  put("serial", item.serial);
  put("name", item.name);
  put("amount", item.amount);
  put("x", only_if(on_ground, item.x));
  put("y", only_if(on_ground, item.y));
  put("container", only_if(!on_ground, item.container));
  put("layer", layer_name(item.layer));
  put("price", unless_zero(item.price));
  put("corpse", item.corpse);
  put("opened", item.opened);
  put("properties", unless_empty(item.properties));
}

void describe(const Offer& offer, auto put) {
  put("vendor", offer.vendor);
  put("item", offer.item);
  put("name", unless_empty(offer.name));
  put("amount", unless_zero(offer.amount));
  put("price", unless_zero(offer.price));
  put("graphic", unless_zero(offer.graphic));
  put("hue", only_if(offer.graphic != 0, offer.hue));
  put("player_sells", offer.player_sells);
}

void describe(const Kill& kill, auto put) {
  put("step", kill.step);
  put("mobile", kill.mobile);
  put("name", kill.name);
  put("corpse", unless_zero(kill.corpse));
  put("x", kill.x);
  put("y", kill.y);
  put("inferred", kill.inferred);
}

void describe(const MenuEntry& entry, auto put) {
  put("text", entry.text);
  put("active", entry.active);
}

void describe(const Message& message, auto put) {
  put("step", message.step);
  put("serial", message.serial);
  put("name", message.name);
  put("text", message.text);
  put("affix", message.affix);
}

void describe(const Action& action, auto put) {
  put("type", action.type);
  put("name", action.name);
  put("source", action.source);
  put("target", action.target);
  put("direction", action.direction);
  put("run", action.run);
  put("index", action.index);
  put("amount", action.amount);
}

void describe(const Position& position, auto put) {
  put("x", position.x);
  put("y", position.y);
}

void describe(const Tile& tile, auto put) {
  describe(static_cast<const Position&>(tile), put);
  put("z", tile.z);
  put("id", tile.id);
  put("name", tile.name);
  put("flags", tile.flags);
}

void write_fields(JsonWriter& json, const auto& thing) {
  describe(thing, [&](std::string_view name, const auto& value) { json.member(name, value); });
}

}  // namespace runback::uoservice
