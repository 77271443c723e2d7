#include "uoservice/synth/demo_walk.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "runback/uoservice/writer.hpp"
#include "uoservice/recording/messages.hpp"
#include "uoservice/world/words.hpp"

namespace runback::uoservice {
namespace {

enum ActionType : std::uint8_t {
  walk = 1,
  double_click = 2,
  pick_up = 3,
  drop = 4,
  ask_for_popup = 10,
  choose = 11,
};
constexpr Serial hero = 1, zombie = 2, provisioner = 3, banker = 4, cat = 5;

class Story {
 public:
  DemoWalk tell() {
    wait(10);
    log_in();
    walk_to({23, 31});
    fight();
    const int looting_step = loot();
    walk_to({31, 30});
    walk_to({31, 26});
    shop();
    walk_to({31, 30});
    walk_to({41, 30});
    walk_to({41, 25});
    visit_bank();
    return {writer_.to_bytes(), looting_step};
  }

 private:
  /// Sends the whole world, and leaves it to the writer to find what changed.
  void step(const Action& action = {}, StepMessages news = {}) {
    const std::array world{encode(action), encode(player_), encode(status_), encode_list(items_),
                           encode_list(mobiles_)};
    news.action = world[0];
    news.player = world[1];
    news.status = world[2];
    news.items = world[3];
    news.mobiles = world[4];
    writer_.add_step(news);
  }

  void wait(int steps) {
    for (int i = 0; i < steps; ++i) step();
  }

  void say(Serial speaker, std::string name, std::string text) {
    step({}, {.messages = encode_list<Message>({{0, speaker, std::move(name), std::move(text)}})});
  }

  Serial add_item(std::string name, Serial container, std::uint32_t amount = 1,
                  std::uint32_t layer = 0) {
    items_.push_back({{}, ++last_item_, std::move(name), {}, amount, 0, layer, container});
    return last_item_;
  }

  void place_player(Position place) {
    static_cast<Position&>(player_) = place;
    constexpr std::uint32_t window = 70;
    player_.min_x = place.x - std::min(place.x, window / 2);
    player_.min_y = place.y - std::min(place.y, window / 2);
    player_.max_x = player_.min_x + window;
    player_.max_y = player_.min_y + window;
  }

  void log_in() {
    player_ = {.serial = hero, .name = "Demo Paladin", .targeting = -1};
    place_player({14, 30});
    status_ = {90, 70, 40, 95, 95, 70, 70, 40, 0, 250, 24, 88, 415};
    mobiles_ = {{{24, 32}, zombie, " A Zombie ", "None", 25, 25, 0, 6},
                {{30, 24}, provisioner, " Demo Provisioner ", "None", 25, 25, 1, 7},
                {{42, 23}, banker, " Demo Banker ", "None", 25, 25, 1, 7},
                {{27, 29}, cat, " A Cat ", "None", 25, 25, 0, 3}};
    for (const auto& [name, layer] : {std::pair{"Longsword", 1U},
                                      {"Heater Shield", 2U},
                                      {"Boots", 3U},
                                      {"Close Helm", 6U},
                                      {"Chainmail Tunic", 13U},
                                      {"Cloak", 20U}}) {
      add_item(name, hero, 1, layer);
    }
    backpack_ = add_item("Backpack", hero, 1, layer::backpack);
    bank_ = add_item("Bank Box", hero, 1, layer::bank);
    add_item("250 Gold Coin", backpack_, 250);
    add_item("30 Clean Bandage", backpack_, 30);
    const Serial bag = add_item("Bag", backpack_);
    add_item("3 Heal Potion", bag, 3);
    add_item("Scissors", bag);
    add_item("Lantern", Item::ground);
    static_cast<Position&>(items_.back()) = {19, 28};

    const std::vector<Skill> skills{{1, "Anatomy", 55, 55, 100},
                                    {17, "Healing", 48, 48, 100},
                                    {21, "Hiding", 0, 0, 100},
                                    {27, "Tactics", 70, 70, 100},
                                    {40, "Swordsmanship", 82, 82, 100}};
    const std::vector<Buff> buffs{{1'048, 600'000, "<left>Bless\n+5 Strength</left>"}};
    step({}, {.skills = encode_list(skills), .buffs = encode_list(buffs)});
    say(0, "System", "This walk is made up: nobody played it.");
    wait(20);
  }

  void walk_to(Position goal) {
    constexpr int steps_per_tile = 12;
    constexpr std::array<std::uint32_t, 9> directions{7, 0, 1, 6, 0, 2, 5, 4, 3};
    const auto sign = [](std::uint32_t from, std::uint32_t to) {
      return 1U + (to > from ? 1U : 0U) - (to < from ? 1U : 0U);
    };
    while (distance(player_, goal) > 0) {
      const std::uint32_t column = sign(player_.x, goal.x), row = sign(player_.y, goal.y);
      for (int i = 0; i < steps_per_tile; ++i) {
        step({.type = walk, .direction = directions[3 * row + column], .run = true});
      }
      place_player({player_.x + column - 1, player_.y + row - 1});
    }
    wait(15);
  }

  void fight() {
    player_.war_mode = true;
    step({.type = double_click, .target = zombie});
    for (Mobile& enemy = mobiles_.front(); enemy.hits > 0; enemy.hits -= 5) {
      status_.hits -= 3;
      wait(20);
    }
    player_.war_mode = false;
    corpse_ = add_item("A Rotting Corpse", Item::ground);
    static_cast<Position&>(items_.back()) = {mobiles_.front().x, mobiles_.front().y};
    items_.back().corpse = true;
    mobiles_.erase(mobiles_.begin());
    step({}, {.deleted_mobiles = encode_serials({zombie})});
    say(0, "System", "You have gained a little fame.");
    wait(20);
  }

  int loot() {
    step({.type = double_click, .target = corpse_});
    add_item("Bone Helmet", corpse_);
    const Serial gold = add_item("42 Gold Coin", corpse_, 42);
    wait(40);
    const int looting_step = writer_.steps() - 1;

    step({.type = pick_up, .target = gold, .amount = 42});
    Item coins = items_.back();
    items_.pop_back();
    player_.held = gold;
    step({}, {.deleted_items = encode_serials({gold})});
    wait(25);
    step({.type = drop, .source = gold, .target = backpack_, .index = 1});
    coins.container = backpack_;
    items_.push_back(coins);
    player_.held = 0;
    status_.gold += coins.amount;
    wait(20);
    return looting_step;
  }

  void choose_from_popup(Serial mobile, const std::vector<MenuEntry>& menu, std::uint32_t index) {
    step({.type = ask_for_popup, .target = mobile});
    step({}, {.popup = encode_list(menu)});
    wait(40);
    step({.type = choose, .index = index});
  }

  void shop() {
    choose_from_popup(
        provisioner,
        {{"Open Paperdoll", true}, {"Buy", true}, {"Sell", true}, {"Train Camping", false}}, 1);
    const std::vector<Offer> offers{{provisioner, ++last_item_, "Torch", 20, 8, 0xF6B},
                                    {provisioner, ++last_item_, "Bread Loaf", 20, 6, 0x103B},
                                    {provisioner, ++last_item_, "Backpack", 10, 15, 0x9B2}};
    step({}, {.vendor = encode_list(offers)});
    say(provisioner, "Demo Provisioner", "Greetings. Have a look around.");
    wait(50);
  }

  void visit_bank() {
    choose_from_popup(banker, {{"Open Paperdoll", true}, {"Open Bank Box", true}}, 1);
    add_item("5000 Gold Coin", bank_, 5'000);
    add_item("12 Iron Ingot", add_item("Pouch", bank_), 12);
    say(banker, "Demo Banker", "Thy bank box holds 3 items.");
    wait(50);
  }

  Writer writer_;
  Player player_;
  Status status_;
  std::vector<Item> items_;
  std::vector<Mobile> mobiles_;
  Serial last_item_ = 0x40000000;
  Serial backpack_ = 0, bank_ = 0, corpse_ = 0;
};

}  // namespace

DemoWalk demo_walk() {
  return Story().tell();
}

}  // namespace runback::uoservice
