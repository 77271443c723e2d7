// What an Ultima Online player sees after one step. docs/uoservice.md describes the fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace runback::uoservice {

/// Names a mobile or an item. 0 is none.
using Serial = std::uint32_t;

/// In tiles: x grows to the east and y to the south.
struct Position {
  std::uint32_t x = 0;
  std::uint32_t y = 0;

  bool operator==(const Position&) const = default;
};

/// As the game counts it: the larger of the two differences.
std::uint32_t distance(Position a, Position b);

struct Player : Position {
  Serial serial = 0;
  std::string name;
  std::string title;
  Serial held = 0;
  bool war_mode = false;
  /// -1 none, 0 an object, 1 a position. Empty in T1 and T2.
  std::optional<int> targeting;
  /// The tiles that an action's land index counts over, without the maxima. All 0 if unknown.
  std::uint32_t min_x = 0, min_y = 0, max_x = 0, max_y = 0;

  bool operator==(const Player&) const = default;
};

struct Status {
  std::uint32_t strength = 0, dexterity = 0, intelligence = 0;
  std::uint32_t hits = 0, hits_max = 0, stamina = 0, stamina_max = 0, mana = 0;
  std::uint32_t mana_max = 0;  ///< no recorder sets it
  std::uint32_t gold = 0, physical_resistance = 0, weight = 0, weight_max = 0;

  bool operator==(const Status&) const = default;
};

struct Skill {
  std::uint32_t index = 0;
  std::string name;
  std::uint32_t value = 0, base = 0, cap = 0;  ///< in whole points
  std::uint32_t lock = 0;                      ///< 0 up, 1 down, 2 locked
  bool clickable = false;

  bool operator==(const Skill&) const = default;
};

struct Buff {
  std::uint32_t type = 0;
  std::uint32_t delta = 0;  ///< milliseconds left when recorded; near 2^32 if it is endless
  std::string text;

  bool operator==(const Buff&) const = default;
};

struct Mobile : Position {
  Serial serial = 0;
  std::string name;  ///< as stored, with a space at both ends
  std::string title;
  std::uint32_t hits = 0, hits_max = 0;
  std::uint32_t race = 0;
  std::uint32_t notoriety = 0;
  bool dead = false;
  bool death_inferred = false;  ///< from its corpse, where the recorder left it alive

  bool operator==(const Mobile&) const = default;
};

/// Its position is a place in the world only while it is on the ground.
struct Item : Position {
  static constexpr Serial ground = 0xFFFFFFFF;

  Serial serial = 0;
  std::string name;
  std::string properties;  ///< the further lines of its tooltip
  std::uint32_t amount = 0, price = 0, layer = 0;
  Serial container = 0;  ///< an item, a mobile or `ground`
  bool corpse = false;
  bool opened = false;  ///< only the last recorders set it

  bool operator==(const Item&) const = default;
};

struct NestedItem : Item {
  std::vector<NestedItem> contents{};
};

struct Offer {
  Serial vendor = 0, item = 0;
  std::string name;
  std::uint32_t amount = 0, price = 0, graphic = 0, hue = 0;
  /// Whether the player is the one who sells. Empty if the item is not known.
  std::optional<bool> player_sells{};

  bool operator==(const Offer&) const = default;
};

struct MenuEntry {
  std::string text;
  bool active = false;

  bool operator==(const MenuEntry&) const = default;
};

struct Message {
  int step = 0;
  Serial serial = 0;
  std::string name, text, affix;

  bool operator==(const Message&) const = default;
};

struct Action {
  std::uint32_t type = 0;  ///< the recorder's number, whose meaning depends on the generation
  std::string_view name;   ///< the same in all generations, such as "walk"; static text
  Serial source = 0, target = 0;
  std::uint32_t direction = 0;  ///< 0 is north, then clockwise in eighths
  std::uint32_t index = 0, amount = 0;
  bool run = false;

  bool operator==(const Action&) const = default;
};

struct World {
  int step = 0;
  bool intact = true;  ///< false if the recorder lost data that this state needs

  /// What the player did just before this state. Empty if that is lost, which is not idleness.
  std::optional<Action> action;
  std::string action_text;  ///< the same in words

  std::optional<Player> player;  ///< empty before the login
  std::optional<Status> status;
  std::vector<Skill> skills;
  std::vector<Buff> buffs;
  std::vector<Mobile> mobiles;  ///< by serial; the player can be among them
  std::vector<Item> items;      ///< by serial, wherever they are

  std::vector<NestedItem> backpack, bank;
  std::vector<NestedItem> corpses;  ///< those that are open
  std::vector<Item> equipped;       ///< by layer
  std::optional<Item> mount, held;

  /// The last list that a vendor showed, and when. Its closing is not recorded.
  std::vector<Offer> vendor;
  std::optional<int> vendor_step;
  std::vector<MenuEntry> popup;

  std::size_t message_count = 0;  ///< how many of the recording's messages have arrived
  std::vector<Position> statics;  ///< near the player; only in T1 and T2
};

}  // namespace runback::uoservice
