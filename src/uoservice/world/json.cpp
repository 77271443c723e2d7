#include "uoservice/world/json.hpp"

#include <algorithm>
#include <span>

#include "uoservice/world/fields.hpp"

namespace runback::uoservice {
namespace {

class WorldWriter {
 public:
  WorldWriter(JsonWriter& json, const World& world) : json_(json), world_(world) {}

  template <class Thing>
  void value(const std::vector<Thing>& things) {
    list(things);
  }

  template <class Thing>
  void value(const std::optional<Thing>& thing) {
    thing ? json_.object([&] { write(*thing); }) : json_.value(std::nullopt);
  }

  void value(std::optional<int> number) { json_.value(number); }

  void list(const auto& things) {
    json_.objects(things, [this](const auto& thing) { this->write(thing); });
  }

 private:
  void write_distance(Position place, bool is_in_world) {
    std::optional<std::uint32_t> tiles;
    if (is_in_world && world_.player) tiles = distance(place, *world_.player);
    json_.member("distance", tiles);
  }

  void write(const auto& thing) { write_fields(json_, thing); }

  void write(const Mobile& mobile) {
    write_fields(json_, mobile);
    write_distance(mobile, true);
  }

  void write(const Item& item) {
    write_fields(json_, item);
    write_distance(item, item.container == Item::ground);
  }

  void write(const NestedItem& item) {
    write(static_cast<const Item&>(item));
    json_.key("contents");
    list(item.contents);
  }

  void write(const Offer& offer) {
    write_fields(json_, offer);
    const auto seller = std::ranges::find(world_.mobiles, offer.vendor, &Mobile::serial);
    json_.member("seller",
                 unless_empty(seller != world_.mobiles.end() ? trimmed(seller->name) : ""));
  }

  void write(const Action& action) {
    write_fields(json_, action);
    json_.member("text", world_.action_text);
  }

  JsonWriter& json_;
  const World& world_;
};

void for_each_part(const World& world, auto visit) {
  visit("action", world.action);
  visit("player", world.player);
  visit("status", world.status);
  visit("skills", world.skills);
  visit("buffs", world.buffs);
  visit("mobiles", world.mobiles);
  visit("items", world.items);
  visit("backpack", world.backpack);
  visit("equipped", world.equipped);
  visit("mount", world.mount);
  visit("held", world.held);
  visit("bank", world.bank);
  visit("corpses", world.corpses);
  visit("vendor", world.vendor);
  visit("vendor_step", world.vendor_step);
  visit("popup", world.popup);
  visit("statics", world.statics);
}

}  // namespace

void write_part(JsonWriter& json, const World& world, std::string_view name) {
  for_each_part(world, [&](std::string_view other, const auto& part) {
    if (other == name) WorldWriter(json, world).value(part);
  });
}

void write_summary(JsonWriter& json, const History& history) {
  const Streams& streams = history.streams;
  const auto player = history.player(streams.steps);
  json.member("game", "uoservice");
  json.member("generation", name_of(streams.generation));
  json.member("steps", streams.steps);
  json.member("actions", history.action_count);
  json.member("actions_reliable", history.action_count && history.actions_are_sound);
  json.key("lost").objects(streams.broken.ranges(), [&](StepRange range) {
    json.member("from_step", range.first);
    json.member("to_step", range.end);
  });
  json.member("player", player ? std::optional(player->name) : std::nullopt);
}

void write_world(JsonWriter& json, const History& history, const World& world,
                 const std::optional<Surroundings>& surroundings) {
  WorldWriter writer(json, world);
  json.member("step", world.step);
  json.member("intact", world.intact);
  for_each_part(world, [&](std::string_view name, const auto& part) {
    json.key(name);
    name == "statics" && surroundings ? writer.list(surroundings->statics) : writer.value(part);
  });
  json.key("land");
  surroundings ? writer.list(surroundings->land) : json.value(std::nullopt);
  json.key("messages");
  writer.list(std::span(history.messages).first(world.message_count));
}

}  // namespace runback::uoservice
