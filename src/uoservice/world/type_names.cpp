#include "uoservice/world/type_names.hpp"

#include "uoservice/recording/messages.hpp"
#include "uoservice/world/thing_types.hpp"

namespace runback::uoservice {
namespace {

void add(TypeNames& names, std::string_view name) {
  if (const std::uint32_t type = type_of(name); type != 0) names[type].insert(type_name_of(name));
}

}  // namespace

TypeNames type_names_in(const History& history) {
  TypeNames names;
  for (const auto& each : history.items.versions()) add(names, decode<Item>(each.message).name);
  for (const auto& each : history.mobiles.versions()) add(names, decode<Mobile>(each.message).name);
  for (const Records::Record& record : history.streams[Stream::vendor].list) {
    for (const Offer& offer : history.offers(record)) add(names, offer.name);
  }
  for (const Records::Record& record : history.streams[Stream::popup].list) {
    for (const MenuEntry& entry : history.popup(record.step)) add(names, entry.text);
  }
  return names;
}

TypeNames type_names_in(const World& world) {
  TypeNames names;
  for (const Item& item : world.items) add(names, item.name);
  for (const Mobile& mobile : world.mobiles) add(names, mobile.name);
  for (const Offer& offer : world.vendor) add(names, offer.name);
  for (const MenuEntry& entry : world.popup) add(names, entry.text);
  if (world.held) add(names, world.held->name);
  return names;
}

}  // namespace runback::uoservice
