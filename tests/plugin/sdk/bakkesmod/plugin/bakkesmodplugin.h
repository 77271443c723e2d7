// Our own declarations of the few BakkesMod calls that the plugin makes, for machines without the
// SDK. The tests of the DLL are built against the real headers instead.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <typeindex>
#include <vector>

// clang-format off
#define STAND_IN_HANDLE(Name) public: Name(std::uintptr_t); Name(const Name&); ~Name(); struct Impl;

enum : unsigned char { PERMISSION_ALL = 0, PERMISSION_FREEPLAY = 4, PLUGINTYPE_FREEPLAY = 1 };

struct Vector { float X, Y, Z; };
struct Vector2F { float X, Y; };
struct Rotator { int Pitch, Yaw, Roll; };
struct LinearColor { float R, G, B, A; };
struct BotLoadoutData { std::map<int, int> products; };
struct ControllerInput {
  float Throttle, Steer, Pitch, Yaw, Roll, DodgeForward, DodgeStrafe;
  unsigned long Handbrake : 1, Jump : 1, ActivateBoost : 1, HoldingBoost : 1, Jumped : 1;
};

template <class Element>
class ArrayWrapper {
  STAND_IN_HANDLE(ArrayWrapper)
  bool IsNull();
  int Count();
  Element Get(int);
  std::unique_ptr<Impl> pimpl;
};

class UnrealStringWrapper : public ArrayWrapper<wchar_t> {
  STAND_IN_HANDLE(UnrealStringWrapper)
  bool IsNull();
  std::string ToString();
  std::wstring ToWideString();
  std::unique_ptr<Impl> pimpl;
};

class ObjectWrapper {
 public:
  ObjectWrapper(std::uintptr_t);
  std::uintptr_t memory_address;
};

class EnumWrapper : public ObjectWrapper {
  STAND_IN_HANDLE(EnumWrapper)
  bool IsNull() const;
  std::map<unsigned char, std::string> GetPossibleValues() const;
  static EnumWrapper GetDemolishTargets();
};

class ReplayWrapper : public ObjectWrapper {
  STAND_IN_HANDLE(ReplayWrapper)
  bool IsNull() const;
  UnrealStringWrapper GetFilePath() const;
  UnrealStringWrapper GetId();
};

class ActorWrapper : public ObjectWrapper {
  STAND_IN_HANDLE(ActorWrapper)
  bool IsNull();
  Vector GetLocation();
  Vector GetVelocity();
  Rotator GetRotation();
  void SetLocation(Vector);
  void SetVelocity(Vector);
  void SetRotation(Rotator);
  void SetAngularVelocity(Vector, bool add);
  void SetHidden2(unsigned long);
};

class RBActorWrapper : public ActorWrapper { STAND_IN_HANDLE(RBActorWrapper) };
class BallWrapper : public RBActorWrapper { STAND_IN_HANDLE(BallWrapper) };
class TeamInfoWrapper : public ActorWrapper { STAND_IN_HANDLE(TeamInfoWrapper) };
class TeamWrapper : public TeamInfoWrapper { STAND_IN_HANDLE(TeamWrapper) };
class ControllerWrapper : public ActorWrapper { STAND_IN_HANDLE(ControllerWrapper) };
class AIControllerWrapper : public ControllerWrapper { STAND_IN_HANDLE(AIControllerWrapper) };
class CarComponentWrapper : public ActorWrapper { STAND_IN_HANDLE(CarComponentWrapper) };

class BoostWrapper : public CarComponentWrapper {
  STAND_IN_HANDLE(BoostWrapper)
  float GetCurrentBoostAmount();
  void SetCurrentBoostAmount(float);
  int GetUnlimitedBoostRefCount();
  void SetUnlimitedBoostRefCount(int);
  unsigned long GetbNoBoost();
  void SetbNoBoost(unsigned long);
  float GetRechargeRate();
  void SetRechargeRate(float);
  float GetRechargeDelay();
  void SetRechargeDelay(float);
};

class PlayerReplicationInfoWrapper : public ActorWrapper {
  STAND_IN_HANDLE(PlayerReplicationInfoWrapper)
  unsigned long GetbBot();
  unsigned char GetTeamNum();
};
class PriXWrapper : public PlayerReplicationInfoWrapper {
  STAND_IN_HANDLE(PriXWrapper)
  void SetPlayerTeam(TeamInfoWrapper);
};
class CarWrapper;
class PriWrapper : public PriXWrapper {
  STAND_IN_HANDLE(PriWrapper)
  CarWrapper GetCar();
};

class VehicleWrapper : public RBActorWrapper {
  STAND_IN_HANDLE(VehicleWrapper)
  PriWrapper GetPRI();
  BoostWrapper GetBoostComponent();
  AIControllerWrapper GetAIController();
  bool IsOnGround();
  void SetbJumped(unsigned long);
  void SetbDoubleJumped(unsigned long);
};
class CarWrapper : public VehicleWrapper {
  STAND_IN_HANDLE(CarWrapper)
  std::string GetOwnerName();
  int GetLoadoutBody();
  void Destroy();
  void RespawnInPlace();
  unsigned char GetDemolishTarget();
  void SetDemolishTarget(unsigned char);
  void HandleTeamChanged(PriXWrapper);
  void InitTeamPaint();
};

class VehiclePickupWrapper : public ActorWrapper {
  STAND_IN_HANDLE(VehiclePickupWrapper)
  unsigned long GetbPickedUp();
  void Pickup2(CarWrapper);
  void Respawn2();
  void SetPickedUp(unsigned long, CarWrapper);
};

class GameEventWrapper : public ActorWrapper {
  STAND_IN_HANDLE(GameEventWrapper)
  ArrayWrapper<CarWrapper> GetCars();
  ArrayWrapper<PriWrapper> GetPRIs();
  float GetBotSkill();
  void SetBotSkill(float);
  void SetBotSkill2(float);
  unsigned long GetbRandomizedBotLoadouts();
  void SetbRandomizedBotLoadouts(unsigned long);
};
class TeamGameEventWrapper : public GameEventWrapper {
  STAND_IN_HANDLE(TeamGameEventWrapper)
  ArrayWrapper<TeamWrapper> GetTeams();
};
class ServerWrapper : public TeamGameEventWrapper {
  STAND_IN_HANDLE(ServerWrapper)
  BallWrapper GetBall();
  bool IsInGoal(Vector);
  void SpawnBot(int body, std::string name);
  void RemovePlayer(ControllerWrapper);
  void ResetPickups();
};

class ReplayServerWrapper : public ServerWrapper {
 public:
  ReplayServerWrapper(std::uintptr_t, std::uintptr_t, std::uintptr_t);
  ~ReplayServerWrapper();
  ActorWrapper GetViewTarget();
  ReplayWrapper GetReplay();
  int GetCurrentReplayFrame();
  struct Impl;
};

class CanvasWrapper {
  STAND_IN_HANDLE(CanvasWrapper)
  void SetColor(LinearColor);
  void SetPosition(Vector2F);
  void DrawString(std::string, float x_scale, float y_scale, bool shadow, bool wrap);
};

class CVarWrapper {
 public:
  CVarWrapper(std::uintptr_t, std::type_index);
  ~CVarWrapper();
  bool IsNull();
  bool getBoolValue();
  int getIntValue();
  float getFloatValue();
  std::string getStringValue();
  void setValue(std::string);
  struct Impl;
  std::unique_ptr<Impl> pimpl;
};

class CVarManagerWrapper {
 public:
  CVarManagerWrapper(std::uintptr_t, std::type_index);
  ~CVarManagerWrapper();
  void log(std::string);
  void executeCommand(std::string, bool log);
  void registerNotifier(std::string, std::function<void(std::vector<std::string>)>, std::string help, unsigned char permissions);
  CVarWrapper registerCvar(std::string, std::string value, std::string help, bool searchable, bool has_min, float min, bool has_max, float max, bool saved);
  CVarWrapper getCvar(std::string);
  std::string getBindStringForKey(std::string);
  void setBind(std::string, std::string command);
  void removeBind(std::string);
  struct Impl;
};

class GameWrapper {
 public:
  GameWrapper(std::uintptr_t, long, std::type_index);
  ~GameWrapper();
  bool IsInFreeplay();
  bool IsInOnlineGame();
  bool IsInReplay();
  ServerWrapper GetGameEventAsServer();
  ReplayServerWrapper GetGameEventAsReplay();
  int GetBakkesModVersion();
  CarWrapper GetLocalCar();
  void SetBotLoadout(PriWrapper&, const BotLoadoutData&);
  std::string GetCurrentMap();
  void ExecuteUnrealCommand(std::string);
  std::filesystem::path GetBakkesModPath();
  void RegisterDrawable(std::function<void(CanvasWrapper)>);
  void UnregisterDrawables();
  void HookEventPost(std::string, std::function<void(std::string)>);
  void UnhookEvent(std::string);
  void UnhookEventPost(std::string);
  template <class Caller, typename std::enable_if<std::is_base_of<ObjectWrapper, Caller>::value>::type* = nullptr>
  void HookEventWithCaller(std::string, std::function<void(Caller, void*, std::string)>);
  template <class Caller, typename std::enable_if<std::is_base_of<ObjectWrapper, Caller>::value>::type* = nullptr>
  void HookEventWithCallerPost(std::string, std::function<void(Caller, void*, std::string)>);
  struct Impl;
};

namespace BakkesMod::Plugin {
struct BakkesModPlugin {
  virtual void onLoad() {}
  virtual void onUnload() {}
  std::shared_ptr<CVarManagerWrapper> cvarManager;
  std::shared_ptr<GameWrapper> gameWrapper;
};
struct PluginInfo {
  short apiBuildVersion;
  std::uintptr_t (*initializeFunc)();
  void (*delFunc)();
};
}  // namespace BakkesMod::Plugin

#define BAKKESMOD_PLUGIN_API_VERSION 95

// The host takes the result for the address of a shared_ptr to the plugin's base.
#define BAKKESMOD_PLUGIN(Class, title, version, kind)                                        \
  static std::shared_ptr<BakkesMod::Plugin::BakkesModPlugin> the_plugin;                     \
  extern "C" {                                                                               \
  BakkesMod::Plugin::PluginInfo exports{                                                     \
      BAKKESMOD_PLUGIN_API_VERSION,                                                          \
      [] { return reinterpret_cast<std::uintptr_t>(&(the_plugin = std::make_shared<Class>())); }, \
      [] { the_plugin.reset(); }};                                                           \
  }
