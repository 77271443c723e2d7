// The entry point: connects the game's events to the session.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "commands.hpp"
#include "messages.hpp"
#include "sdk.hpp"
#include "selftest.hpp"
#include "session.hpp"
#include "settings.hpp"
#include "store/earlier_folders.hpp"
#include "store/plugin_installation.hpp"

namespace runback::plugin {
namespace {

std::string full_name(const std::string& event) {
  return "Function " + event;
}

Home open_home(GameWrapper& host, CVarManagerWrapper& console) {
  Home home = PluginInstallation(host.GetBakkesModPath()).home();
  for (const std::string& message : tidy_up(home, host.GetBakkesModPath())) say(console, message);
  return home;
}

/// The plugin from load to unload.
class Running {
 public:
  Running(GameWrapper& host, CVarManagerWrapper& console)
      : host_(host),
        console_(console),
        home_(open_home(host, console)),
        session_(host, console, selftest_, home_),
        commands_(host, console, session_, selftest_, home_) {}

  void connect() {
    register_settings(console_);
    // Before the game acts on it, so that it can be replaced.
    before_call_by<CarWrapper>("TAGame.Car_TA.SetVehicleInput", [this](auto& car, void* input) {
      if (input != nullptr) session_.on_input(car, *static_cast<ControllerInput*>(input));
    });
    host_.RegisterDrawable(
        [this](CanvasWrapper canvas) { or_stop([&] { session_.draw(canvas); }); });
    after("Engine.GameViewportClient.Tick", [this] {
      const Settings settings = read_settings(console_);
      session_.on_frame(settings);
      commands_.on_frame(settings);
    });
    connect_cars();
    for (const char* event : {"OnSpawn", "Respawn", "EventSpawned", "OnPickUp", "EventPickedUp"}) {
      after_call_by<ActorWrapper>(std::string("TAGame.VehiclePickup_TA.") + event,
                                  [this](auto& pad, void*) { session_.on_pad(pad); });
    }
    after("TAGame.Ball_TA.OnHitGoal", [this] { session_.on_goal(); });
    after("GameEvent_Soccar_TA.Countdown.EndState", [this] { session_.on_round_start(); });
    after("TAGame.PlayerController_TA.PlayerResetTraining", [this] { session_.on_reset(); });
    after("TAGame.GameEvent_Soccar_TA.Destroyed", [this] { session_.on_game_left(); });
  }

  void disconnect() {
    for (const std::string& event : hooked_before_) host_.UnhookEvent(event);
    for (const std::string& event : hooked_after_) host_.UnhookEventPost(event);
    host_.UnregisterDrawables();
    session_.stop_and_remove_bots();
  }

 private:
  /// A fault in a hook would come again on every tick, so it ends the practice.
  void or_stop(const auto& action) {
    if (!guarded(console_, action)) guarded(console_, [this] { session_.stop(); });
  }

  void connect_cars() {
    after_call_by<CarWrapper>("TAGame.Car_TA.OnHitBall",
                              [this](auto& car, void*) { session_.on_touch(car); });
    after_call_by<CarWrapper>("TAGame.Car_TA.Demolish",
                              [this](auto& car, void*) { session_.on_demolition(car); });
    // Which of these tells of a demolition depends on its cause.
    for (const char* event : {"EventDemolished", "DemolishFromSource", "DemolishDestroyTimer"}) {
      after_call_by<CarWrapper>(std::string("TAGame.Car_TA.") + event,
                                [this](auto& car, void*) { session_.on_wreck(car); });
    }
    before_call_by<ActorWrapper>("TAGame.GameEvent_TA.SpawnCar",
                                 [this](auto&, void*) { session_.on_building_car(); });
    after_call_by<ActorWrapper>("TAGame.GameEvent_TA.AddCar", [this](auto&, void* car) {
      if (car != nullptr) session_.on_new_car(*static_cast<const std::uintptr_t*>(car));
    });
  }

  template <class Caller>
  std::function<void(Caller, void*, std::string)> callback(const std::string& event, auto action) {
    return [this, action, &fired = selftest_.counter_of_hook(event)](
               const Caller& caller, void* parameters, const std::string&) {
      ++fired;
      or_stop([&] { action(caller, parameters); });
    };
  }

  void after(const std::string& event, auto action) {
    host_.HookEventPost(
        hooked_after_.emplace_back(full_name(event)),
        [this, action, &fired = selftest_.counter_of_hook(event)](const std::string&) {
          ++fired;
          or_stop(action);
        });
  }

  template <class Caller>
  void before_call_by(const std::string& event, auto action) {
    host_.HookEventWithCaller<Caller>(hooked_before_.emplace_back(full_name(event)),
                                      callback<Caller>(event, action));
  }

  template <class Caller>
  void after_call_by(const std::string& event, auto action) {
    host_.HookEventWithCallerPost<Caller>(hooked_after_.emplace_back(full_name(event)),
                                          callback<Caller>(event, action));
  }

  GameWrapper& host_;
  CVarManagerWrapper& console_;
  Selftest selftest_;
  Home home_;
  Session session_;
  Commands commands_;
  std::vector<std::string> hooked_before_;
  std::vector<std::string> hooked_after_;
};

class Plugin final : public BakkesMod::Plugin::BakkesModPlugin {
 public:
  void onLoad() override {
    guarded(*cvarManager, [this] {
      running_ = std::make_unique<Running>(*gameWrapper, *cvarManager);
      running_->connect();
    });
  }

  void onUnload() override {
    if (running_) guarded(*cvarManager, [this] { running_->disconnect(); });
    running_.reset();
  }

 private:
  std::unique_ptr<Running> running_;
};

}  // namespace
}  // namespace runback::plugin

BAKKESMOD_PLUGIN(runback::plugin::Plugin, "runback", RUNBACK_VERSION, PLUGINTYPE_FREEPLAY)
