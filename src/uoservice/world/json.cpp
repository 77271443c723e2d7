#include "uoservice/world/json.hpp"

#include <algorithm>
#include <span>

#include "uoservice/world/fields.hpp"

namespace runback::uoservice {
namespace {

class WorldWriter {
 public:
  WorldWriter(JsonWriter& json, const World& world) : json_(json), world_(world) {}

  void list(std::string_view name, const auto& things) {
    json_.key(name).objects(things, [this](const auto& thing) { this->write(thing); });
  }

  void one(std::string_view name, const auto& optional) {
    json_.key(name);
    optional ? json_.object([&] { write(*optional); }) : json_.value(std::nullopt);
  }

 private:
  void write_fields(const auto& thing) {
    describe(thing,
             [this](std::string_view name, const auto& value) { json_.member(name, value); });
  }

  void write_distance(Position place, bool is_in_world) {
    json_.key("distance");
    is_in_world&& world_.player ? json_.value(distance(place, *world_.player))
                                : json_.value(std::nullopt);
  }

  void write(const auto& thing) { write_fields(thing); }

  void write(const Mobile& mobile) {
    write_fields(mobile);
    write_distance(mobile, true);
  }

  void write(const Item& item) {
    write_fields(item);
    write_distance(item, item.container == Item::ground);
  }

  void write(const NestedItem& item) {
    write(static_cast<const Item&>(item));
    list("contents", item.contents);
  }

  void write(const Offer& offer) {
    write_fields(offer);
    const auto seller = std::ranges::find(world_.mobiles, offer.vendor, &Mobile::serial);
    json_.member("seller",
                 unless_empty(seller != world_.mobiles.end() ? trimmed(seller->name) : ""));
  }

  void write(const Action& action) {
    write_fields(action);
    json_.member("text", world_.action_text);
  }

  JsonWriter& json_;
  const World& world_;
};

}  // namespace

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
  writer.one("action", world.action);
  writer.one("player", world.player);
  writer.one("status", world.status);
  writer.list("skills", world.skills);
  writer.list("buffs", world.buffs);
  writer.list("mobiles", world.mobiles);
  writer.list("items", world.items);
  writer.list("backpack", world.backpack);
  writer.list("equipped", world.equipped);
  writer.one("mount", world.mount);
  writer.one("held", world.held);
  writer.list("bank", world.bank);
  writer.list("corpses", world.corpses);
  writer.list("vendor", world.vendor);
  json.member("vendor_step", world.vendor_step);
  writer.list("popup", world.popup);
  writer.list("messages", std::span(history.messages).first(world.message_count));
  if (surroundings) {
    writer.list("land", surroundings->land);
    writer.list("statics", surroundings->statics);
  } else {
    json.member("land", std::nullopt);
    writer.list("statics", world.statics);
  }
}

}  // namespace runback::uoservice
