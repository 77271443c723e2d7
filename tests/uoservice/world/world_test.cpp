#include <map>
#include <ranges>

#include <gmock/gmock.h>

#include "runback/uoservice/recording.hpp"
#include "runback/uoservice/writer.hpp"
#include "support/checks.hpp"
#include "support/property.hpp"
#include "support/recordings.hpp"

namespace runback::uoservice {
namespace {

using test::any_within;
using test::names_of;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr Serial me = 120;

Item item(Serial serial, std::string name, Serial container, std::uint32_t layer = 0) {
  return {.serial = serial, .name = std::move(name), .layer = layer, .container = container};
}

World world_with(const std::vector<Item>& items) {
  Writer writer;
  writer.add_step({.player = encode(Player{.serial = me}), .items = encode_list(items)});
  return Recording::from_bytes(writer.to_bytes()).world(0);
}

TEST(World, BelongingsAreThePlayersOwn) {
  const World world = world_with(
      {item(1, "pack", me, 21), item(2, "bag", 1), item(3, "gem", 2), item(4, "other pack", 7, 21),
       item(5, "other gem", 4), item(6, "other hat", 7, 6), item(8, "hat", me, 6),
       item(9, "horse", me, 25), item(10, "box", me, 29), item(11, "gold", 10)});
  ASSERT_THAT(names_of(world.backpack), ElementsAre("bag"));
  EXPECT_THAT(names_of(world.backpack[0].contents), ElementsAre("gem"));
  EXPECT_THAT(names_of(world.equipped), ElementsAre("hat"));
  EXPECT_THAT(names_of(world.bank), ElementsAre("gold"));
  EXPECT_EQ(world.mount, item(9, "horse", me, 25));
}

TEST(World, ContainersThatHoldEachOtherEnd) {
  std::vector items{item(1, "corpse", 2), item(2, "bag", 1),
                    item(3, "closed corpse", Item::ground)};
  items[0].corpse = items[2].corpse = true;
  for (Serial serial = 1'000; serial < 50'000; ++serial)
    items.push_back(item(serial, "", serial == 1'000 ? 2 : serial - 1));
  const World world = world_with(items);
  ASSERT_THAT(names_of(world.corpses), ElementsAre("corpse"));
  EXPECT_THAT(names_of(world.corpses[0].contents), ElementsAre("bag"));
  EXPECT_EQ(world.items.size(), items.size());
}

TEST(World, APopupLastsUntilAChoiceAndCanComeAgain) {
  const Buffer popup = encode_list<MenuEntry>({{"Buy", true}, {"Sell", true}});
  Writer writer;
  writer.add_step({.popup = popup});
  writer.add_step({});
  writer.add_step({.action = encode(Action{.type = 11, .index = 1})});
  writer.add_step({.popup = popup});
  const Recording recording = Recording::from_bytes(writer.to_bytes());
  EXPECT_EQ(recording.world(1).popup.size(), 2);
  EXPECT_THAT(recording.world(2).popup, IsEmpty());
  EXPECT_EQ(recording.world(2).action_text, "choose \"Sell\"");
  EXPECT_EQ(recording.world(3).popup.size(), 2);
  EXPECT_ERROR(recording.world(4), "there is no step 4");
}

TEST(World, AHeldItemKeepsItsName) {
  Writer writer;
  writer.add_step({.items = encode_list<Item>({item(5, "gold", 1)})});
  writer.add_step({.player = encode(Player{.held = 5}), .deleted_items = encode_serials({5})});
  writer.add_step({.items = encode_list<Item>({item(5, "more gold", 1)})});
  const World world = Recording::from_bytes(writer.to_bytes()).world(1);
  EXPECT_THAT(world.items, IsEmpty());
  EXPECT_EQ(world.held, item(5, "gold", 1));
}

/// Plays random steps on a plain map, keeping a copy of it after each.
struct Playthrough {
  explicit Playthrough(Generation generation) : raw(generation, steps) {
    std::map<Serial, Item> items;
    std::optional<Status> status;
    for (int step = 0; step < steps; ++step) {
      std::vector<Item> entries(any_within<std::size_t>(0, 1) * any_within<std::size_t>(1, 12));
      for (Item& entry : entries) entry = {{any_within(0U, 2U), 0}, any_within(1U, 20U)};
      std::vector<Serial> deletes(generation == Generation::f2 ? any_within<std::size_t>(0, 2) : 0);
      for (Serial& serial : deletes) serial = any_within(1U, 25U);
      const Buffer news =
          any_within(0, 9) == 0 ? encode(status.emplace(Status{.gold = any_within(1U, 3U)})) : "";

      if (generation != Generation::f2 && !entries.empty()) items.clear();
      for (const Item& entry : entries) items[entry.serial] = entry;
      for (const Serial serial : deletes) items.erase(serial);
      World& world = worlds.emplace_back(World{.status = status});
      for (const auto& [serial, entry] : items) world.items.push_back(entry);

      raw.add(Stream::items, step, encode_list(entries));
      raw.add(Stream::status, step, news);
      if (!deletes.empty()) raw.add(Stream::deleted_items, step, encode_serials(deletes));
      writer.add_step({.status = news,
                       .items = encode_list(entries),
                       .deleted_items = encode_serials(deletes)});
    }
  }

  int steps = any_within(1, 120);
  test::RawRecording raw;
  Writer writer;
  std::vector<World> worlds;
};

TEST(World, SeekingEqualsPlaying) {
  EXPECT_TRUE(rc::check([](bool deltas, bool through_writer) {
    const Playthrough played(deltas ? Generation::f2 : Generation::f1);
    const Recording recording = Recording::from_bytes(
        deltas && through_writer ? played.writer.to_bytes() : played.raw.bytes());
    for (int seek = 0; seek < 30; ++seek) {
      const int step = any_within(0, played.steps - 1);
      const World world = recording.world(step);
      const World& expected = played.worlds[static_cast<std::size_t>(step)];
      const bool same = world.items == expected.items && world.status == expected.status;
      RC_ASSERT(same);
    }
  }));
}

}  // namespace
}  // namespace runback::uoservice
