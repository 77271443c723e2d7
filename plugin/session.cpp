#include "session.hpp"

#include <array>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "messages.hpp"
#include "practice/words.hpp"

namespace runback::plugin {
namespace {

constexpr practice::Tick patience = 5 * practice::ticks_per_second;

struct Binding {
  const char* key;
  const char* button;
  const char* command;
};

constexpr std::array bindings{Binding{"Left", "XboxTypeS_DPad_Left", "runback_step -0.25"},
                              Binding{"Right", "XboxTypeS_DPad_Right", "runback_step 0.25"},
                              Binding{"Up", "XboxTypeS_DPad_Up", "runback_next"},
                              Binding{"Down", "XboxTypeS_DPad_Down", "runback_watch"}};

}  // namespace

ServerWrapper Session::freeplay() {
  if (!host_.IsInFreeplay() || host_.IsInOnlineGame() || host_.IsInReplay()) return {0};
  return host_.GetGameEventAsServer();
}

void Session::require_freeplay() {
  if (freeplay().IsNull()) fail("this works only in freeplay, and never online");
}

practice::Engine& Session::engine() {
  require_freeplay();
  if (!engine_) fail("no scenario is loaded; try runback_load");
  return *engine_;
}

void Session::start(practice::Playback playback) {
  require_freeplay();
  const auto command = practice::freeplay_command(playback.scenario());
  const Scenario& scenario = engine_.emplace(std::move(playback)).playback().scenario();
  for (const std::string& warning : scenario.warnings) say(console_, "warning: " + warning);
  field_.bots().stand_down();
  step_ = Step::mustering;
  if (command && settings_.load_map &&
      !equal_ignoring_ascii_case(host_.GetCurrentMap(), scenario.map)) {
    step_ = Step::leaving_map;
    map_asked_at_ = clock_;
    host_.ExecuteUnrealCommand(*command);
  }
}

void Session::stop() {
  const bool was_practising = std::exchange(step_, Step::idle) != Step::idle;
  engine_.reset();
  if (ServerWrapper game = freeplay(); was_practising && !game.IsNull()) {
    field_.tidy_up(game, host_.GetLocalCar());
    borrowed_.give_back_car(game, host_.GetLocalCar());
  }
  borrowed_.give_back_console();
}

void Session::stop_and_remove_bots() {
  stop();
  if (ServerWrapper game = freeplay(); !game.IsNull()) field_.bots().remove_all(game);
}

void Session::on_game_left() {
  field_ = {};
  resting_until_ = 0;
  borrowed_.give_back_console();
  if (step_ == Step::leaving_map || step_ == Step::entering_map) {
    step_ = Step::entering_map;
  } else {
    step_ = Step::idle;
    engine_.reset();
  }
}

void Session::on_frame(const Settings& settings) {
  settings_ = settings;
  ServerWrapper game = freeplay();
  if (game.IsNull()) {
    // The hook for leaving may have been missed, and a map change does not lead online.
    if (host_.IsInOnlineGame()) step_ = Step::idle;
    on_game_left();
  } else if (step_ >= Step::mustering && clock_ >= resting_until_) {
    muster(game);
  }
}

/// On every frame, since the player can change cars, and outside the physics step.
void Session::muster(ServerWrapper& game) {
  engine().set_options(settings_.practice);
  const Bots::Muster muster = field_.bots().muster(game, engine(), clock_);
  if (step_ == Step::mustering && muster != Bots::Muster::waiting) {
    if (muster == Bots::Muster::short_of_bots) {
      say(console_, "the game gave no more bots, so some cars are missing");
    }
    borrowed_.switch_goals_off();
    step_ = Step::practising;
  }
  if (!settings_.bind_keys) return borrowed_.give_back_keys();
  for (const auto& [key, button, command] : bindings) {
    borrowed_.bind(key, command);
    borrowed_.bind(button, command);
  }
}

void Session::advance_map_change() {
  if (step_ == Step::leaving_map && clock_ - map_asked_at_ > patience) {
    say(console_, "the game did not open the scenario's map, so this one will do");
    step_ = Step::mustering;
  }
  if (step_ == Step::entering_map) step_ = Step::mustering;
}

void Session::on_input(CarWrapper car, ControllerInput& input) {
  ServerWrapper game = freeplay();
  if (game.IsNull() || car.IsNull()) return;
  if (car.memory_address != host_.GetLocalCar().memory_address) return field_.steer(car, input);

  ++clock_;
  advance_map_change();
  if (clock_ < resting_until_) return;
  field_.bots().park_idle(game);
  if (step_ != Step::practising) return;
  borrowed_.borrow_car(car, settings_.limit_boost);
  const practice::Writes& writes = field_.tick(game, car, input, engine(), settings_.limit_boost);
  borrowed_.set_game_speed(writes.game_speed);
}

practice::CarNews* Session::news_of(const CarWrapper& car) {
  if (step_ != Step::practising || car.memory_address == 0 || freeplay().IsNull()) return nullptr;
  return field_.news_of(car, engine().seat());
}

void Session::on_touch(const CarWrapper& car) {
  if (practice::CarNews* news = news_of(car)) news->touched_ball = true;
}

void Session::on_demolition(CarWrapper victim) {
  if (practice::CarNews* news = news_of(victim)) {
    news->demolished = true;
    // The engine decides when a car is back, and without the player's there are no ticks.
    victim.RespawnInPlace();
  }
}

void Session::on_pad(const ActorWrapper& pad) {
  if (!freeplay().IsNull()) field_.learn_pad(pad);
}

/// Only where goals could not be switched off. Writes during the celebration can crash the game.
void Session::on_goal() {
  ServerWrapper game = freeplay();
  if (game.IsNull() || clock_ < resting_until_) return;
  resting_until_ = clock_ + patience;
  BallWrapper ball = game.GetBall();
  if (step_ == Step::practising && !ball.IsNull()) field_.note_goal(ball.GetLocation());
}

void Session::on_reset() {
  resting_until_ = 0;
  if (!freeplay().IsNull() && engine_) engine_->retry();
}

void Session::draw(CanvasWrapper& canvas) {
  if (!settings_.show_status || freeplay().IsNull() || !engine_) return;
  const auto lines = step_ == Step::practising ? practice::status_lines(*engine_)
                                               : std::vector<std::string>{"Setting the scene"};
  canvas.SetColor(LinearColor{255, 255, 255, 255});
  for (Vector2F corner{24, 96}; const std::string& line : lines) {
    canvas.SetPosition(corner);
    canvas.DrawString(line, 1.5F, 1.5F, true, false);
    corner.Y += 24;
  }
}

}  // namespace runback::plugin
