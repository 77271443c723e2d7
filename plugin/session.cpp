#include "session.hpp"

#include <array>
#include <random>
#include <utility>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "core/text.hpp"
#include "messages.hpp"
#include "replay_viewer.hpp"
#include "rocket_league/engine/words.hpp"
#include "store/plugin_installation.hpp"

namespace runback::plugin {
namespace {

constexpr practice::Tick patience = 5 * ticks_per_second;
/// A map that has just loaded loses the bots that it is asked for.
constexpr practice::Tick map_settles = ticks_per_second;

constexpr auto practice_keys =
    std::to_array<Binding>({{"Left", "runback_step -0.25"},
                            {"XboxTypeS_DPad_Left", "runback_step -0.25"},
                            {"Right", "runback_step 0.25"},
                            {"XboxTypeS_DPad_Right", "runback_step 0.25"},
                            {"Up", "runback_next"},
                            {"XboxTypeS_DPad_Up", "runback_next"},
                            {"Down", "runback_watch"},
                            {"XboxTypeS_DPad_Down", "runback_watch"}});

// The replay viewer has its own uses for the arrow keys and the whole controller.
constexpr auto viewer_keys =
    std::to_array<Binding>({{"Insert", "runback_capture"}, {"Home", "runback_practise"}});

}  // namespace

Session::Session(GameWrapper& host, CVarManagerWrapper& console, Selftest& selftest,
                 const Home& home)
    : host_(host),
      console_(console),
      selftest_(selftest),
      borrowed_(console,
                PluginInstallation(host.GetBakkesModPath()).data_folder() / "own-settings.txt",
                selftest),
      game_(std::make_unique<Game>(selftest)),
      practice_(home) {}

std::uint32_t Session::seed() const {
  return settings_.practice.seed != 0 ? settings_.practice.seed : std::random_device()();
}

std::optional<practice::Entry> Session::follow_practice() {
  auto next = engine_ ? practice_.follow(*engine_) : std::nullopt;
  for (const std::string& message : practice_.take_messages()) say(console_, message);
  return next;
}

/// A workout stays on a map that only looks different.
bool Session::wants_other_map(const Scenario& scenario) {
  const std::string map = host_.GetCurrentMap();
  if (!settings_.load_map || equal_ignoring_ascii_case(map, scenario.map)) return false;
  return !practice_.is_in_workout() || !practice::is_same_field(map, scenario.map) ||
         freeplay_game_ != rocket_league::mode_named(scenario.mode).freeplay_game;
}

ServerWrapper Session::freeplay() {
  if (!host_.IsInFreeplay() || host_.IsInOnlineGame() || host_.IsInReplay()) return {0};
  return host_.GetGameEventAsServer();
}

CarWrapper Session::players_car() {
  const CarWrapper car = host_.GetLocalCar();
  return game_->field.demolitions().is_wreck(car) ? CarWrapper(0) : car;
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
  const auto open_map = practice::freeplay_command(playback.scenario());
  const bool from_viewer = open_map && is_in_replay_viewer(host_);
  if (!from_viewer) require_freeplay();

  const Scenario& scenario = engine_.emplace(std::move(playback)).playback().scenario();
  for (const std::string& warning : scenario.warnings) say(console_, "warning: " + warning);
  practice_.begin(*engine_);
  drills_seed_ = seed();
  game_->field.bots().release_all();
  step_ = Step::awaiting_bots;
  if (open_map && (from_viewer || wants_other_map(scenario))) {
    freeplay_game_ = rocket_league::mode_named(scenario.mode).freeplay_game;
    step_ = Step::leaving_map;
    game_->map_asked_at = game_->clock;
    host_.ExecuteUnrealCommand(*open_map);
  }
}

void Session::stop() {
  const bool was_practising = std::exchange(step_, Step::idle) != Step::idle;
  engine_.reset();
  practice_.end_workout();
  if (ServerWrapper game = freeplay(); was_practising && !game.IsNull()) {
    game_->field.tidy_up(game, players_car());
    give_back_freeplay(game, players_car());
  }
  borrowed_.give_back_all();
}

/// What has to wait, for a celebration's end or a new car, is given back by a later call.
void Session::give_back_freeplay(ServerWrapper& game, const CarWrapper& player) {
  game_->players_car.give_back(game, player, selftest_);
  if (game_->clock >= game_->resting_until) game_->field.put_back(game, player);
}

void Session::stop_and_remove_bots() {
  stop();
  if (ServerWrapper game = freeplay(); !game.IsNull()) game_->field.bots().remove_all(game);
}

std::string Session::describe() {
  if (is_in_replay_viewer(host_)) return "in the replay viewer";
  if (freeplay().IsNull()) return "not in freeplay";
  return formatted("in freeplay on {}, with {} known", host_.GetCurrentMap(),
                   counted(game_->field.pads().known(), "pad"));
}

void Session::forget_game() {
  game_ = std::make_unique<Game>(selftest_);
  if (step_ == Step::leaving_map || step_ == Step::entering_map) {
    step_ = Step::entering_map;
  } else {
    step_ = Step::idle;
    engine_.reset();
    practice_.end_workout();
  }
}

void Session::on_game_left() {
  forget_game();
  borrowed_.give_back_all();
}

void Session::on_frame(const Settings& settings) {
  settings_ = settings;
  guarded(console_, [this] { borrowed_.recover_if_saved_borrowed(); });
  const bool in_viewer = is_in_replay_viewer(host_);
  if (!in_viewer) viewer_lines_.clear();

  if (ServerWrapper game = freeplay(); !game.IsNull()) {
    game_->field.demolitions().forget_departed(game, host_.GetLocalCar());
    if (step_ >= Step::awaiting_bots && game_->clock >= game_->resting_until) prepare(game);
    if (step_ == Step::idle) borrowed_.give_back_all();
    return;
  }
  // The hook for leaving may have been missed, and a map change does not lead online.
  if (host_.IsInOnlineGame()) step_ = Step::idle;
  forget_game();
  in_viewer&& settings_.bind_keys ? borrowed_.bind(viewer_keys) : borrowed_.give_back_all();
}

/// On every frame, since the player can change cars, and outside the physics step.
void Session::prepare(ServerWrapper& game) {
  practice::Options options = settings_.practice;
  options.seed = drills_seed_;
  practice_.set_options(engine(), options, settings_.adapt);
  game_->field.bots().set_skill(game, only_if(options.has_reacting_cars(), settings_.bot_skill));
  borrowed_.bind(settings_.bind_keys ? practice_keys : std::span<const Binding>());
  if (game_->clock < map_settles) return;
  const Bots::Supply supply = game_->field.bots().supply(game, engine(), game_->clock);
  if (step_ != Step::awaiting_bots || supply == Bots::Supply::waiting) return;
  if (supply == Bots::Supply::short_of_bots) {
    say(console_, "the game gave no more bots, so some cars are missing");
  }
  borrowed_.switch_goals_off();
  step_ = Step::practising;
}

void Session::advance_map_change() {
  const bool timed_out =
      step_ == Step::leaving_map && game_->clock - game_->map_asked_at > patience;
  if (!timed_out && step_ != Step::entering_map) return;
  if (!selftest_.note(Call::open_map, !timed_out)) {
    say(console_, "the game did not open the scenario's map, so this one will do");
  }
  step_ = Step::awaiting_bots;
}

void Session::on_input(const CarWrapper& car, ControllerInput& input) {
  ServerWrapper game = freeplay();
  if (game.IsNull() || car.memory_address == 0) return;
  Field& field = game_->field;
  CarWrapper player = host_.GetLocalCar();
  if (car.memory_address != player.memory_address) return field.steer(car, input);

  // The player's wreck takes no input, so this is their next car, at the same address.
  if (field.demolitions().is_wreck(player)) on_new_car(player.memory_address);
  ++game_->clock;
  advance_map_change();
  if (game_->clock < game_->resting_until) return;
  field.bots().park_idle(game);
  if (step_ == Step::idle) give_back_freeplay(game, player);
  if (step_ != Step::practising) return;
  game_->players_car.borrow(player, settings_.limit_boost);
  const practice::Writes& writes = field.tick(game, player, input, engine(), settings_.limit_boost);
  borrowed_.set_game_speed(writes.game_speed);
}

practice::CarEvents* Session::events_of(const CarWrapper& car) {
  if (step_ != Step::practising || freeplay().IsNull()) return nullptr;
  return game_->field.events_of(car.memory_address);
}

void Session::on_touch(const CarWrapper& car) {
  if (practice::CarEvents* events = events_of(car)) events->touched_ball = true;
}

void Session::on_wreck(const CarWrapper& car) {
  if (!game_->field.demolitions().note_wreck(car.memory_address)) return;
  if (practice::CarEvents* events = events_of(car)) events->demolished = true;
}

void Session::on_demolition(CarWrapper victim) {
  on_wreck(victim);
  // The engine decides when a car is back, and without the player's there are no ticks.
  if (events_of(victim) != nullptr) victim.RespawnInPlace();
}

void Session::on_building_car() {
  ServerWrapper game = freeplay();
  if (!game.IsNull()) game_->field.bots().dress_newcomer(host_, game);
}

void Session::on_pad(const ActorWrapper& pad) {
  if (!freeplay().IsNull()) game_->field.pads().learn(pad);
}

/// Only where goals could not be switched off. Writes during the celebration can crash the game.
void Session::on_goal() {
  ServerWrapper game = freeplay();
  if (game.IsNull() || game_->clock < game_->resting_until) return;
  game_->resting_until = game_->clock + patience;
  BallWrapper ball = game.GetBall();
  if (step_ == Step::practising && !ball.IsNull()) game_->field.note_goal(ball.GetLocation());
}

void Session::on_reset() {
  game_->resting_until = 0;
  if (!freeplay().IsNull() && engine_) engine_->retry();
}

void Session::draw(CanvasWrapper& canvas) {
  std::vector<std::string> lines = viewer_lines_;
  if (settings_.show_status && is_in_freeplay() && engine_) {
    lines = step_ == Step::practising ? practice_.status_lines(*engine_)
                                      : std::vector<std::string>{"Setting the scene"};
  }
  for (Vector2F corner{24, 96}; const std::string& line : lines) {
    canvas.SetColor(LinearColor{255, 255, 255, 255});
    canvas.SetPosition(corner);
    canvas.DrawString(line, 1.5F, 1.5F, true, false);
    corner.Y += 24;
  }
}

}  // namespace runback::plugin
