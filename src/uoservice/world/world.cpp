// The world after one step of a recording.

#include <algorithm>
#include <utility>

#include "core/format.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/history.hpp"
#include "uoservice/world/views.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {
namespace {

void add_offers(const History& history, World& world) {
  const auto* record = history.streams[Stream::vendor].in_force(world.step);
  if (record == nullptr) return;
  world.vendor_step = record->step;
  world.vendor = history.offers(*record);
}

void add_player(const History& history, World& world) {
  world.player = history.player(world.step);
  if (!world.player) return;
  if (world.player->held != 0) world.held = history.items.last_seen(world.player->held, world.step);
  // The recorder lets the player's own entry go stale.
  const auto own = std::ranges::find(world.mobiles, world.player->serial, &Mobile::serial);
  if (own != world.mobiles.end()) static_cast<Position&>(*own) = {world.player->x, world.player->y};
}

}  // namespace

std::uint32_t distance(Position a, Position b) {
  const auto apart = [](std::uint32_t p, std::uint32_t q) {
    return std::max(p, q) - std::min(p, q);
  };
  return std::max(apart(a.x, b.x), apart(a.y, b.y));
}

World world_after(const History& history, int step) {
  const Streams& streams = history.streams;
  if (step < 0 || step >= streams.steps) {
    fail("there is no step {}: the recording has steps 0 to {}", step, streams.steps - 1);
  }
  World world{.step = step,
              .intact = !streams.broken.contains(step),
              .action = history.action(step),
              .status = history.status(step),
              .skills = history.skills.at(step),
              .buffs = history.buffs.at(step),
              .mobiles = history.mobiles.at(step),
              .items = history.items.at(step),
              .popup = history.popup(step)};
  if (world.action) world.action_text = action_in_words(history, *world.action, step);
  for (Mobile& mobile : world.mobiles) mobile = history.as_of(std::move(mobile), step);
  add_player(history, world);
  sort_belongings(world);
  add_offers(history, world);
  world.message_count = static_cast<std::size_t>(
      std::ranges::upper_bound(history.messages, step, {}, &Message::step) -
      history.messages.begin());
  if (const auto* record = streams[Stream::statics].latest(step)) {
    world.statics = decode_statics(streams[Stream::statics].bytes(*record));
  }
  return world;
}

}  // namespace runback::uoservice
