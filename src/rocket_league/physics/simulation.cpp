#include "rocket_league/physics/simulation.hpp"

#include <utility>

#include "rocket_league/engine/rehearsal_rules.hpp"

namespace runback::physics {

const rocket_league::Hitbox& hitbox_for(const Player& driver) {
  const rocket_league::Hitbox* known = rocket_league::hitbox_of(driver.body.value_or(0));
  return known != nullptr ? *known : rocket_league::octane_hitbox;
}

Simulation::Simulation(practice::Playback playback, Driver driver, Skill skill)
    : engine_(std::move(playback), practice::simulator_host(true)), driver_(driver), skill_(skill) {
  practice::require_soccar(engine_.playback().scenario());
  world_ = make_world();
  const std::vector<Player>& drivers = engine_.playback().drivers();
  for (const Player& each : drivers) world_->add_car(each.team, hitbox_for(each));
  cars_.resize(drivers.size());
  events_.resize(drivers.size());
  bots_.resize(drivers.size());
}

bool Simulation::is_absent(Seat seat) const {
  return seat == engine_.seat() && driver_ == Driver::absent &&
         engine_.stage() != practice::Stage::watching;
}

practice::Observation Simulation::observe(const Controls& pressed) const {
  practice::Observation seen{.controls = pressed, .ball = world_->ball()};
  for (Seat seat = 0; seat < cars_.size(); ++seat) {
    if (const auto& car = cars_[seat]) seen.cars[seat] = {*car, car->on_ground, car->boost};
    seen.events[seat] = events_[seat];
  }
  return seen;
}

void Simulation::write_pads(const practice::Writes& writes) {
  if (!writes.reset_pads && writes.pads.empty()) return;
  constexpr float same_pad = 200;
  for (std::size_t index = 0; const auto& pad : rocket_league::standard_pads()) {
    if (writes.reset_pads) world_->set_pad(index, true);
    for (const practice::PadWrite& write : writes.pads) {
      if (glm::distance(Vec2(write.location), Vec2(pad.x, pad.y)) < same_pad)
        world_->set_pad(index, write.available);
    }
    ++index;
  }
}

Controls Simulation::controls_of(Seat seat, const practice::CarWrite& write,
                                 const Controls& pressed) {
  const bool is_player = seat == engine_.seat();
  std::optional<Bot>& bot = bots_[seat];
  if (!write.controls && cars_[seat] && (is_player ? driver_ == Driver::bot : write.has_driver)) {
    // The player's stand-in is always at its best.
    if (!bot) bot.emplace(seat, is_player ? Skill::all_star : skill_);
    return bot->controls(cars_, forecast_);
  }
  bot.reset();
  if (write.controls || !is_player) return write.controls.value_or(Controls{});
  return driver_ == Driver::recorded ? engine_.recorded_controls() : pressed;
}

void Simulation::step(const Controls& pressed) {
  const practice::Writes& writes = engine_.tick(observe(pressed));
  game_speed_ = writes.game_speed;
  has_ball_ = !writes.ball.hidden;
  if (writes.ball.body) world_->place_ball(*writes.ball.body);
  forecast_.follow(world_->ball());
  write_pads(writes);
  for (Seat seat = 0; seat < cars_.size(); ++seat) {
    practice::CarWrite write =
        is_absent(seat) ? practice::CarWrite{practice::parked(1 + seat)} : writes.cars[seat];
    write.controls = controls_of(seat, write, pressed);
    world_->write_car(seat, write);
  }
  world_->step();
  for (Seat seat = 0; seat < cars_.size(); ++seat) {
    const CarState car = world_->car(seat);
    const bool is_away = car.is_wreck || writes.cars[seat].hidden || is_absent(seat);
    cars_[seat] = is_away ? std::nullopt : std::optional(car);
    events_[seat] = car.events;
  }
}

}  // namespace runback::physics
