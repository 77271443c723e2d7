// The SDK's calls, acting on the stand-in game. They fit both our declarations and the real ones.
// NOLINTBEGIN: the SDK decides the names, the signatures and the integer addresses

#include <cstdlib>

#include "plugin/game.hpp"
#include "sdk.hpp"

#ifdef _BAKKESMOD
// Elements of lists, which the SDK's main header only declares.
#include <bakkesmod/wrappers/GameObject/MapDataWrapper.h>
#include <bakkesmod/wrappers/kismet/SequenceObjectWrapper.h>
#include <bakkesmod/wrappers/kismet/SequenceVariableWrapper.h>
#include <bakkesmod/wrappers/kismet/SequenceWrapper.h>
#endif

namespace {

namespace test = runback::test;
using test::crash_unless;
using test::Game;

Game& game() {
  crash_unless(std::this_thread::get_id() == Game::current().thread, "a call from another thread");
  return Game::current();
}

std::uintptr_t address(const test::Actor* actor) {
  return reinterpret_cast<std::uintptr_t>(actor);
}

template <class Kind = test::Actor>
const Kind& reading(const ObjectWrapper* wrapper) {
  crash_unless(wrapper->memory_address != 0, "a null wrapper");
  crash_unless(game().place != Game::Place::online, "a call on an online game");
  auto* actor = reinterpret_cast<test::Actor*>(wrapper->memory_address);
  crash_unless(actor->alive, "a stale wrapper");
  crash_unless(!actor->is_wreck, "a call on a demolished car");
  return static_cast<Kind&>(*actor);
}

template <class Kind = test::Actor>
Kind& behind(const ObjectWrapper* wrapper) {
  crash_unless(game().place == Game::Place::freeplay, "a change outside offline freeplay");
  return const_cast<Kind&>(reading<Kind>(wrapper));
}

UnrealStringWrapper text_of(const std::filesystem::path& text) {
  return text.empty() ? 0 : reinterpret_cast<std::uintptr_t>(&text);
}

runback::Vec3 from(Vector vector) {
  return {vector.X, vector.Y, vector.Z};
}

Vector to(runback::Vec3 vector) {
  return {vector.x, vector.y, vector.z};
}

std::string& variable(std::uintptr_t memory) {
  crash_unless(memory != 0, "a null console variable");
  return *reinterpret_cast<std::string*>(memory);
}

void hook(std::map<std::string, Game::Hook>& hooks, const std::string& name, Game::Hook action) {
  crash_unless(hooks.emplace(name, std::move(action)).second, "a second hook would be dropped");
}

template <class Caller>
Game::Hook with_caller(std::function<void(Caller, void*, std::string)> action) {
  return
      [action](test::Actor* caller, void* parameters) { action(address(caller), parameters, {}); };
}

}  // namespace

// clang-format off
#define HANDLE(Name, Base)                                         \
  struct Name::Impl {};                                            \
  Name::Name(std::uintptr_t memory) : Base(memory) {}              \
  Name::Name(const Name& other) : Base(other.memory_address) {}    \
  Name::~Name() = default;

ObjectWrapper::ObjectWrapper(std::uintptr_t memory) : memory_address(memory) {}
HANDLE(ActorWrapper, ObjectWrapper)
HANDLE(RBActorWrapper, ActorWrapper)
HANDLE(BallWrapper, RBActorWrapper)
HANDLE(VehicleWrapper, RBActorWrapper)
HANDLE(CarWrapper, VehicleWrapper)
HANDLE(CarComponentWrapper, ActorWrapper)
HANDLE(BoostWrapper, CarComponentWrapper)
HANDLE(PlayerReplicationInfoWrapper, ActorWrapper)
HANDLE(PriXWrapper, PlayerReplicationInfoWrapper)
HANDLE(PriWrapper, PriXWrapper)
HANDLE(TeamInfoWrapper, ActorWrapper)
HANDLE(TeamWrapper, TeamInfoWrapper)
HANDLE(ControllerWrapper, ActorWrapper)
HANDLE(AIControllerWrapper, ControllerWrapper)
HANDLE(VehiclePickupWrapper, ActorWrapper)
HANDLE(GameEventWrapper, ActorWrapper)
HANDLE(TeamGameEventWrapper, GameEventWrapper)
HANDLE(ServerWrapper, TeamGameEventWrapper)
HANDLE(EnumWrapper, ObjectWrapper)
HANDLE(ReplayWrapper, ObjectWrapper)

// The real headers instantiate this for every kind of list. The plugin reads only three kinds.
template <class Element> struct ArrayWrapper<Element>::Impl { std::vector<test::Actor*> actors; };
template <class Element> ArrayWrapper<Element>::ArrayWrapper(std::uintptr_t list) : pimpl(new Impl) {
  if (list != 0) pimpl->actors = *reinterpret_cast<std::vector<test::Actor*>*>(list);
}
template <class Element> ArrayWrapper<Element>::~ArrayWrapper() {}
template <class Element> bool ArrayWrapper<Element>::IsNull() { return false; }
template <class Element> int ArrayWrapper<Element>::Count() { return static_cast<int>(pimpl->actors.size()); }
template <class Element> Element ArrayWrapper<Element>::Get([[maybe_unused]] int index) {
  if constexpr (std::is_same_v<Element, CarWrapper> || std::is_same_v<Element, TeamWrapper> ||
                std::is_same_v<Element, PriWrapper>) {
    return address(pimpl->actors.at(static_cast<std::size_t>(index)));
  }
  std::abort();
}
#ifndef _BAKKESMOD
template class ArrayWrapper<CarWrapper>;
template class ArrayWrapper<PriWrapper>;
template class ArrayWrapper<TeamWrapper>;
template class ArrayWrapper<wchar_t>;
#endif

struct UnrealStringWrapper::Impl { const std::filesystem::path* text; };
UnrealStringWrapper::UnrealStringWrapper(std::uintptr_t text)
    : ArrayWrapper(0), pimpl(new Impl{reinterpret_cast<const std::filesystem::path*>(text)}) {}
UnrealStringWrapper::~UnrealStringWrapper() = default;
bool UnrealStringWrapper::IsNull() { return pimpl->text == nullptr; }
std::string UnrealStringWrapper::ToString() { return pimpl->text->string(); }
std::wstring UnrealStringWrapper::ToWideString() { return pimpl->text->wstring(); }

EnumWrapper EnumWrapper::GetDemolishTargets() { return 1; }
bool EnumWrapper::IsNull() const { return memory_address == 0; }
std::map<unsigned char, std::string> EnumWrapper::GetPossibleValues() const {
  return {{test::Car::demolishes_other_team, "DemolishTarget_OtherTeam"}, {2, "DemolishTarget_Everyone"},
          {test::Car::demolishes_nobody, "DemolishTarget_None"}};
}

bool ActorWrapper::IsNull() { return memory_address == 0; }
Vector ActorWrapper::GetLocation() { return to(reading(this).location); }
Vector ActorWrapper::GetVelocity() { return to(behind(this).velocity); }
void ActorWrapper::SetLocation(Vector value) { behind(this).location = from(value); ++behind(this).placements; }
void ActorWrapper::SetVelocity(Vector value) { behind(this).velocity = from(value); }
void ActorWrapper::SetHidden2(unsigned long value) {
  if (&behind(this) != &game().balls.back()) behind(this).hidden = value != 0;
}
void ActorWrapper::SetAngularVelocity(Vector value, bool add) {
  behind(this).spin = from(value) + (add ? behind(this).spin : runback::Vec3{0});
}
void ActorWrapper::SetRotation(Rotator value) {
  const auto angle = [](int units) { return static_cast<std::int16_t>(units); };
  behind(this).rotator = {angle(value.Pitch), angle(value.Yaw), angle(value.Roll)};
}

float BoostWrapper::GetCurrentBoostAmount() { return behind<test::Boost>(this).amount; }
void BoostWrapper::SetCurrentBoostAmount(float value) { behind<test::Boost>(this).amount = value; }
int BoostWrapper::GetUnlimitedBoostRefCount() { return behind<test::Boost>(this).unlimited; }
void BoostWrapper::SetUnlimitedBoostRefCount(int value) { behind<test::Boost>(this).unlimited = value; }
unsigned long BoostWrapper::GetbNoBoost() { return behind<test::Boost>(this).disabled; }
void BoostWrapper::SetbNoBoost(unsigned long value) { behind<test::Boost>(this).disabled = value; }
float BoostWrapper::GetRechargeRate() { return behind<test::Boost>(this).recharge_rate; }
void BoostWrapper::SetRechargeRate(float value) { behind<test::Boost>(this).recharge_rate = value; }
float BoostWrapper::GetRechargeDelay() { return behind<test::Boost>(this).recharge_delay; }
void BoostWrapper::SetRechargeDelay(float value) { behind<test::Boost>(this).recharge_delay = value; }

unsigned long PlayerReplicationInfoWrapper::GetbBot() { return behind<test::Driver>(this).is_bot; }
unsigned char PlayerReplicationInfoWrapper::GetTeamNum() { return static_cast<unsigned char>(behind<test::Driver>(this).team); }
void PriXWrapper::SetPlayerTeam(TeamInfoWrapper team) {
  behind<test::Driver>(this).team = static_cast<int>(&behind(&team) - game().teams.data());
}

CarWrapper PriWrapper::GetCar() { return address(game().car_of(reading<test::Driver>(this).name)); }

PriWrapper VehicleWrapper::GetPRI() { return address(reading<test::Car>(this).driver); }
AIControllerWrapper VehicleWrapper::GetAIController() { return address(behind<test::Car>(this).driver); }
bool VehicleWrapper::IsOnGround() { return behind<test::Car>(this).on_ground; }
void VehicleWrapper::SetbJumped(unsigned long value) { behind<test::Car>(this).jumped = value != 0; }
void VehicleWrapper::SetbDoubleJumped(unsigned long value) { behind<test::Car>(this).double_jumped = value != 0; }
BoostWrapper VehicleWrapper::GetBoostComponent() {
  test::Car& car = behind<test::Car>(this);
  return car.has_boost ? address(&car.boost) : 0;
}
std::string CarWrapper::GetOwnerName() {
  crash_unless(reading<test::Car>(this).driver != nullptr, "the name of a car without a player");
  return reading<test::Car>(this).driver->name;
}
int CarWrapper::GetLoadoutBody() { return reading<test::Car>(this).body; }
void CarWrapper::Destroy() { behind(this).alive = false; }
void CarWrapper::RespawnInPlace() {
  crash_unless(game().place == Game::Place::freeplay && memory_address != 0, "a respawn outside freeplay");
  if (game().respawns_in_place) game().respawn(*reinterpret_cast<test::Car*>(memory_address));
}
unsigned char CarWrapper::GetDemolishTarget() { return behind<test::Car>(this).demolish_target; }
void CarWrapper::SetDemolishTarget(unsigned char value) { behind<test::Car>(this).demolish_target = value; }
void CarWrapper::HandleTeamChanged(PriXWrapper driver) { behind<test::Car>(this).known_team = behind<test::Driver>(&driver).team; }
void CarWrapper::InitTeamPaint() { behind<test::Car>(this).paint = behind<test::Car>(this).known_team; }

void VehiclePickupWrapper::Respawn2() { behind<test::Pad>(this).available = true; }
unsigned long VehiclePickupWrapper::GetbPickedUp() { return !behind<test::Pad>(this).available; }
void VehiclePickupWrapper::SetPickedUp(unsigned long taken, CarWrapper) {
  if (game().has_set_picked_up) behind<test::Pad>(this).available = taken == 0;
}
void VehiclePickupWrapper::Pickup2(CarWrapper car) {
  game().pick_up(behind<test::Pad>(this), behind<test::Car>(&car));
}

Rotator ActorWrapper::GetRotation() {
  const auto [pitch, yaw, roll] = reading(this).rotator;
  return {pitch, yaw, roll};
}
float GameEventWrapper::GetBotSkill() { behind(this); return game().bot_skill; }
void GameEventWrapper::SetBotSkill(float value) { behind(this); game().bot_skill = value; }
void GameEventWrapper::SetBotSkill2(float value) {
  SetBotSkill(value);
  for (test::Driver& driver : game().drivers) driver.skill = value;
}
ArrayWrapper<PriWrapper> GameEventWrapper::GetPRIs() {
  reading(this);
  std::vector<test::Actor*> players;
  for (test::Driver& driver : game().drivers) if (driver.alive) players.push_back(&driver);
  return reinterpret_cast<std::uintptr_t>(&players);
}
unsigned long GameEventWrapper::GetbRandomizedBotLoadouts() { behind(this); return game().random_loadouts; }
void GameEventWrapper::SetbRandomizedBotLoadouts(unsigned long value) { behind(this); game().random_loadouts = value; }
ArrayWrapper<CarWrapper> GameEventWrapper::GetCars() {
  reading(this);
  const auto cars = game().listed_cars();
  return reinterpret_cast<std::uintptr_t>(&cars);
}
ArrayWrapper<TeamWrapper> TeamGameEventWrapper::GetTeams() {
  behind(this);
  const std::vector<test::Actor*> teams{&game().teams[0], &game().teams[1]};
  return reinterpret_cast<std::uintptr_t>(&teams);
}
BallWrapper ServerWrapper::GetBall() { behind(this); return game().balls.back().alive ? address(&game().balls.back()) : 0; }
bool ServerWrapper::IsInGoal(Vector location) { behind(this); return std::abs(location.Y) > 5213; }
void ServerWrapper::ResetPickups() { behind(this); game().spawn_pads(); }
void ServerWrapper::RemovePlayer(ControllerWrapper controller) { behind(this); behind(&controller).alive = false; }
void ServerWrapper::SpawnBot(int body, std::string name) { behind(this); game().ask_for_bot(body, name); }

struct ReplayServerWrapper::Impl {};
ReplayServerWrapper::ReplayServerWrapper(std::uintptr_t memory, std::uintptr_t, std::uintptr_t) : ServerWrapper(memory) {}
ReplayServerWrapper::~ReplayServerWrapper() = default;
ActorWrapper ReplayServerWrapper::GetViewTarget() { reading(this); return address(game().viewer.target); }
ReplayWrapper ReplayServerWrapper::GetReplay() { return address(&reading(this)); }
int ReplayServerWrapper::GetCurrentReplayFrame() { reading(this); return game().viewer.frame; }
bool ReplayWrapper::IsNull() const { return memory_address == 0; }
UnrealStringWrapper ReplayWrapper::GetFilePath() const { reading(this); return text_of(game().viewer.path); }
UnrealStringWrapper ReplayWrapper::GetId() { reading(this); return text_of(game().viewer.id); }

struct CanvasWrapper::Impl {};
CanvasWrapper::CanvasWrapper(std::uintptr_t) {}
CanvasWrapper::CanvasWrapper(const CanvasWrapper&) {}
CanvasWrapper::~CanvasWrapper() = default;
void CanvasWrapper::SetColor(LinearColor) {}
void CanvasWrapper::SetPosition(Vector2F) {}
void CanvasWrapper::DrawString(std::string text, float, float, bool, bool) { game().screen.push_back(text); }

struct CVarWrapper::Impl { std::uintptr_t memory; };
CVarWrapper::CVarWrapper(std::uintptr_t memory, std::type_index) : pimpl(new Impl{memory}) {}
CVarWrapper::~CVarWrapper() = default;
bool CVarWrapper::IsNull() { return pimpl->memory == 0; }
std::string CVarWrapper::getStringValue() { return variable(pimpl->memory); }
bool CVarWrapper::getBoolValue() { return getIntValue() != 0; }
int CVarWrapper::getIntValue() { return std::stoi(getStringValue()); }
float CVarWrapper::getFloatValue() { return std::stof(getStringValue()); }
void CVarWrapper::setValue(std::string value) { variable(pimpl->memory) = value; }

struct CVarManagerWrapper::Impl {};
CVarManagerWrapper::CVarManagerWrapper(std::uintptr_t, std::type_index) {}
CVarManagerWrapper::~CVarManagerWrapper() = default;
void CVarManagerWrapper::log(std::string text) { game().log.push_back(text); }
void CVarManagerWrapper::executeCommand(std::string command, bool) {
  command == "writeconfig" ? game().save_settings() : game().executed.push_back(command);
}
void CVarManagerWrapper::setBind(std::string key, std::string command) { game().binds[key] = command; }
void CVarManagerWrapper::removeBind(std::string key) { game().binds.erase(key); }
std::string CVarManagerWrapper::getBindStringForKey(std::string key) { return game().binds.contains(key) ? game().binds[key] : ""; }
void CVarManagerWrapper::registerNotifier(std::string name, std::function<void(std::vector<std::string>)> action, std::string, unsigned char) {
  game().commands[name] = action;
}
CVarWrapper CVarManagerWrapper::registerCvar(std::string name, std::string value, std::string, bool, bool, float, bool, float, bool) {
  game().variables[name] = value;
  game().plugins_variables.push_back(name);
  return getCvar(name);
}
CVarWrapper CVarManagerWrapper::getCvar(std::string name) {
  const auto found = game().variables.find(name);
  return {found == game().variables.end() ? 0 : reinterpret_cast<std::uintptr_t>(&found->second), typeid(void)};
}

struct GameWrapper::Impl {};
GameWrapper::GameWrapper(std::uintptr_t, long, std::type_index) {}
GameWrapper::~GameWrapper() = default;
// Also true online here, so that a plugin that asks only this is caught.
bool GameWrapper::IsInFreeplay() { return game().place == Game::Place::freeplay || IsInOnlineGame(); }
bool GameWrapper::IsInOnlineGame() { return game().place == Game::Place::online; }
bool GameWrapper::IsInReplay() { return game().place == Game::Place::replay_viewer; }
int GameWrapper::GetBakkesModVersion() { return 217; }
ReplayServerWrapper GameWrapper::GetGameEventAsReplay() { return {IsInReplay() ? address(&game().servers.back()) : 0, 0, 0}; }
ServerWrapper GameWrapper::GetGameEventAsServer() { return IsInFreeplay() && game().servers.back().alive ? address(&game().servers.back()) : 0; }
CarWrapper GameWrapper::GetLocalCar() { return address(game().local_car()); }
void GameWrapper::SetBotLoadout(PriWrapper& bot, const BotLoadoutData& loadout) {
  crash_unless(behind<test::Driver>(&bot).is_bot, "a bot's loadout for a human");
  behind<test::Driver>(&bot).body = loadout.products.at(0);
}
std::string GameWrapper::GetCurrentMap() { return game().map; }
void GameWrapper::ExecuteUnrealCommand(std::string command) { game().executed.push_back(command); }
std::filesystem::path GameWrapper::GetBakkesModPath() { return game().folder; }
void GameWrapper::RegisterDrawable(std::function<void(CanvasWrapper)> draw) { game().draw = [draw] { draw(1); }; }
void GameWrapper::UnregisterDrawables() { game().draw = nullptr; }
void GameWrapper::UnhookEvent(std::string name) { game().hooks_before.erase(name); }
void GameWrapper::UnhookEventPost(std::string name) { game().hooks_after.erase(name); }
void GameWrapper::HookEventPost(std::string name, std::function<void(std::string)> action) {
  hook(game().hooks_after, name, [action](test::Actor*, void*) { action({}); });
}
template <class Caller, typename std::enable_if<std::is_base_of<ObjectWrapper, Caller>::value>::type*>
void GameWrapper::HookEventWithCaller(std::string name, std::function<void(Caller, void*, std::string)> action) {
  hook(game().hooks_before, name, with_caller(action));
}
template <class Caller, typename std::enable_if<std::is_base_of<ObjectWrapper, Caller>::value>::type*>
void GameWrapper::HookEventWithCallerPost(std::string name, std::function<void(Caller, void*, std::string)> action) {
  hook(game().hooks_after, name, with_caller(action));
}
template void GameWrapper::HookEventWithCaller<CarWrapper>(std::string, std::function<void(CarWrapper, void*, std::string)>);
template void GameWrapper::HookEventWithCaller<ActorWrapper>(std::string, std::function<void(ActorWrapper, void*, std::string)>);
template void GameWrapper::HookEventWithCallerPost<CarWrapper>(std::string, std::function<void(CarWrapper, void*, std::string)>);
template void GameWrapper::HookEventWithCallerPost<ActorWrapper>(std::string, std::function<void(ActorWrapper, void*, std::string)>);
// NOLINTEND
