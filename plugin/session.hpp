#pragma once

#include <cstdint>
#include <optional>

#include "borrowed.hpp"
#include "field.hpp"
#include "practice/engine.hpp"
#include "sdk.hpp"
#include "settings.hpp"

namespace runback::plugin {

/// Takes one scenario at a time through the game's events. Everything runs on the game thread, and
/// nothing acts outside offline freeplay.
class Session {
 public:
  Session(GameWrapper& host, CVarManagerWrapper& console)
      : host_(host), console_(console), borrowed_(console) {}

  /// Each throws an Error that tells the player what is missing.
  void require_freeplay();
  practice::Engine& engine();

  void start(practice::Playback playback);
  /// Gives back all settings. The bots stay parked for the next scenario.
  void stop();
  void stop_and_remove_bots();

  void on_frame(const Settings& settings);
  void on_input(CarWrapper car, ControllerInput& input);
  void on_touch(const CarWrapper& car);
  void on_demolition(CarWrapper victim);
  void on_pad(const ActorWrapper& pad);
  void on_goal();
  void on_round_start() { resting_until_ = 0; }
  void on_reset();
  void on_game_left();
  void draw(CanvasWrapper& canvas);

 private:
  enum class Step : std::uint8_t { idle, leaving_map, entering_map, mustering, practising };

  /// Null unless this is offline freeplay.
  ServerWrapper freeplay();
  void advance_map_change();
  void muster(ServerWrapper& game);
  practice::CarNews* news_of(const CarWrapper& car);

  GameWrapper& host_;
  CVarManagerWrapper& console_;
  Settings settings_;
  Borrowed borrowed_;
  Field field_;
  std::optional<practice::Engine> engine_;  // unless idle
  Step step_ = Step::idle;
  // The player's input calls are the only steady clock: one for each physics tick.
  std::int64_t clock_ = 0;
  std::int64_t map_asked_at_ = 0;
  std::int64_t resting_until_ = 0;
};

}  // namespace runback::plugin
