#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "borrowed_car.hpp"
#include "borrowed_settings.hpp"
#include "field.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/workouts/practice_session.hpp"
#include "sdk.hpp"
#include "selftest.hpp"
#include "settings.hpp"

namespace runback::plugin {

/// Takes one scenario at a time through the game's events. Everything runs on the game thread, and
/// nothing acts outside offline freeplay.
class Session {
 public:
  Session(GameWrapper& host, CVarManagerWrapper& console, Selftest& selftest, const Home& home);

  /// Each throws an Error that tells the player what is missing.
  void require_freeplay();
  practice::Engine& engine();

  bool is_in_freeplay() { return !freeplay().IsNull(); }
  practice::PracticeSession& practice_session() { return practice_; }
  /// Notes the player's progress. Returns the drill with which the workout goes on.
  std::optional<practice::Entry> follow_practice();
  /// The player's own, or else a new one each time.
  std::uint32_t seed() const;

  /// From the replay viewer, it opens freeplay first.
  void start(practice::Playback playback);
  /// Gives back all settings. The bots stay parked for the next scenario.
  void stop();
  void stop_and_remove_bots();
  /// Shown in the replay viewer, until that is left.
  void show_in_viewer(std::vector<std::string> lines) { viewer_lines_ = std::move(lines); }
  /// For the selftest.
  std::string describe();

  void on_frame(const Settings& settings);
  void on_input(const CarWrapper& car, ControllerInput& input);
  void on_touch(const CarWrapper& car);
  void on_wreck(const CarWrapper& car);
  /// The one report of a wreck after which a car can be asked for at once.
  void on_demolition(CarWrapper victim);
  void on_building_car();
  void on_new_car(std::uintptr_t car) { game_->field.demolitions().note_new_car(car); }
  void on_pad(const ActorWrapper& pad);
  void on_goal();
  void on_round_start() { game_->resting_until = 0; }
  void on_reset();
  void on_game_left();
  void draw(CanvasWrapper& canvas);

 private:
  enum class Step : std::uint8_t { idle, leaving_map, entering_map, awaiting_bots, practising };

  /// What ends with a game of freeplay.
  struct Game {
    explicit Game(Selftest& selftest) : field(selftest) {}

    Field field;
    BorrowedCar players_car;
    // The player's input calls are the only steady clock: one for each physics tick.
    std::int64_t clock = 0;
    std::int64_t map_asked_at = 0;
    std::int64_t resting_until = 0;
  };

  /// Null unless this is offline freeplay.
  ServerWrapper freeplay();
  /// Null while it is a wreck.
  CarWrapper players_car();
  bool wants_other_map(const Scenario& scenario);
  void give_back_freeplay(ServerWrapper& game, const CarWrapper& player);
  void forget_game();
  void advance_map_change();
  void prepare(ServerWrapper& game);
  practice::CarEvents* events_of(const CarWrapper& car);

  GameWrapper& host_;
  CVarManagerWrapper& console_;
  Selftest& selftest_;
  Settings settings_;
  BorrowedSettings borrowed_;
  std::unique_ptr<Game> game_;
  std::optional<practice::Engine> engine_;  // unless idle
  practice::PracticeSession practice_;
  std::uint32_t drills_seed_ = 0;
  std::string_view freeplay_game_ = rocket_league::Mode().freeplay_game;  // as we last opened it
  Step step_ = Step::idle;
  std::vector<std::string> viewer_lines_;
};

}  // namespace runback::plugin
