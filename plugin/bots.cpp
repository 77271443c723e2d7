#include "bots.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "bodies.hpp"
#include "core/format.hpp"

#ifdef _MSC_VER
#pragma warning(disable : 4996)  // the SDK marks SetBotLoadout as experimental
#endif

namespace runback::plugin {
namespace {

using Bot = practice::Lineup::Bot;

constexpr std::string_view name_prefix = "runback ";
constexpr practice::Tick ask_again_after = ticks_per_second;
constexpr practice::Tick give_up_after = 4 * ticks_per_second;

const Bot* named(const std::vector<Bot>& bots, const std::string& name) {
  const auto bot = std::ranges::find(bots, name, &Bot::name);
  return bot == bots.end() ? nullptr : &*bot;
}

}  // namespace

Bots::Supply Bots::supply(ServerWrapper& game, const practice::Engine& engine, std::int64_t clock) {
  add_arrivals(game);
  if (request_ && clock - request_->first_asked_at >= give_up_after) {
    selftest_.note(Call::spawn_bot, false);
    request_.reset();
    ++given_up_;
  }
  const auto lacking = lineup_.assign(engine.playback().drivers(), engine.seat());
  if (lacking.size() <= given_up_) {
    request_.reset();
    return lacking.empty() ? Supply::complete : Supply::short_of_bots;
  }
  if (!request_ || clock - request_->last_asked_at >= ask_again_after) {
    request_ = {request_ ? request_->first_asked_at : clock, clock};
    ask_for(game, lacking[given_up_]);
  }
  return Supply::waiting;
}

void Bots::release_all() {
  lineup_.release_all();
  request_.reset();
  given_up_ = 0;
}

/// Also takes in bots that came late, or that an earlier load of the plugin left behind.
void Bots::add_arrivals(ServerWrapper& game) {
  for (CarWrapper& car : demolitions_.intact_cars(game)) {
    const std::string name = name_of_bot_in(car);
    if (!name.starts_with(name_prefix) || named(lineup_.bots(), name) != nullptr) continue;
    const Bot* expected = named(asked_for_, name);
    if (expected != nullptr) {
      selftest_.note(Call::spawn_bot, true);
      selftest_.note(Call::give_bot_body, std::cmp_equal(car.GetLoadoutBody(), expected->body));
    }
    lineup_.add(expected != nullptr ? *expected : Bot{name});
    request_.reset();
  }
}

/// Each request has a name of its own, since one that seemed lost may only be late.
void Bots::ask_for(ServerWrapper& game, std::uint32_t body) {
  std::string name;
  std::size_t number = asked_for_.size();
  do {
    name = formatted("{}{}", name_prefix, ++number);
  } while (named(lineup_.bots(), name) != nullptr || named(asked_for_, name) != nullptr);
  asked_for_.push_back({name, body});

  const auto random_bodies = game.GetbRandomizedBotLoadouts();
  game.SetbRandomizedBotLoadouts(0);
  body_being_spawned_ = body;
  game.SpawnBot(static_cast<int>(body), name);
  body_being_spawned_.reset();
  game.SetbRandomizedBotLoadouts(random_bodies);
}

/// The game may pass over the body that SpawnBot is given, but builds the car from the loadout.
void Bots::dress_newcomer(GameWrapper& host, ServerWrapper& game) {
  const auto body = std::exchange(body_being_spawned_, std::nullopt);
  if (!body) return;
  auto players = game.GetPRIs();
  if (players.IsNull()) return;
  // It does not have our name yet, so it is known as the newest bot without a car.
  for (int index = players.Count() - 1; index >= 0; --index) {
    PriWrapper player = players.Get(index);
    if (player.IsNull() || player.GetbBot() == 0 || !player.GetCar().IsNull()) continue;
    constexpr int body_slot = 0;
    BotLoadoutData loadout;
    loadout.products[body_slot] = static_cast<int>(*body);
    return host.SetBotLoadout(player, loadout);
  }
}

std::string Bots::name_of_bot_in(CarWrapper car) const {
  if (car.IsNull() || demolitions_.is_wreck(car)) return {};
  // Asking a car without a player for its name crashes.
  PriWrapper player = car.GetPRI();
  return player.IsNull() || player.GetbBot() == 0 ? std::string() : car.GetOwnerName();
}

CarWrapper Bots::car_of(ServerWrapper& game, const Bot& bot) const {
  for (const CarWrapper& car : demolitions_.intact_cars(game)) {
    if (name_of_bot_in(car) == bot.name) return car;
  }
  return {0};
}

const Bot* Bots::bot_in(const CarWrapper& car) const {
  return named(lineup_.bots(), name_of_bot_in(car));
}

CarWrapper Bots::car_for(ServerWrapper& game, practice::Seat seat) const {
  const auto bot = std::ranges::find(lineup_.bots(), seat, &Bot::seat);
  return bot == lineup_.bots().end() ? CarWrapper(0) : car_of(game, *bot);
}

void Bots::set_skill(ServerWrapper& game, std::optional<float> skill) {
  if (skill == skill_) return;
  if (!skill_) own_skill_ = game.GetBotSkill();
  skill_ = skill;
  const float wanted = skill.value_or(own_skill_);
  // The first only writes the field that new bots read. The second is the game's own function.
  game.SetBotSkill(wanted);
  game.SetBotSkill2(wanted);
  selftest_.note(Call::set_bot_skill, game.GetBotSkill() == wanted);
}

void Bots::park_idle(ServerWrapper& game) {
  if (!asked_for_.empty()) add_arrivals(game);
  // The engine has the places before these.
  for (std::size_t place = 1 + limits::practice_cars; const Bot& bot : lineup_.bots()) {
    if (!bot.seat) write_car(car_of(game, bot), {practice::parked(place)}, selftest_);
    ++place;
  }
}

void Bots::remove_all(ServerWrapper& game) {
  add_arrivals(game);
  for (const Bot& bot : lineup_.bots()) {
    CarWrapper car = car_of(game, bot);
    if (car.IsNull()) continue;
    // In this order, or the bot comes back with the next reset.
    AIControllerWrapper controller = car.GetAIController();
    car.Destroy();
    if (!controller.IsNull()) game.RemovePlayer(ControllerWrapper(controller.memory_address));
  }
  lineup_ = {};
}

}  // namespace runback::plugin
