#include "rocket_league/synth/demo_match.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <map>
#include <optional>
#include <utility>

#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/boost_gauge.hpp"
#include "rocket_league/motion/states.hpp"
#include "rocket_league/synth/choreography.hpp"
#include "rocket_league/synth/match_builder.hpp"

namespace runback::rocket_league {
namespace {

// The script, in seconds from "go". Blue One wins the kickoff, Orange Two clears, Blue Two
// demolishes Orange One and passes, and Blue One jumps to score.
enum Part : std::uint8_t { blue_one, blue_two, orange_one, orange_two };
constexpr float countdown = 4;
constexpr float first_touch = 2.2F;
constexpr float first_mark = 4.9F;
constexpr float clearance = 6.2F;
constexpr float demolition = 6.2F;
constexpr float respawn = demolition + 3;
constexpr float pass = 10;
constexpr float jump = 13.4F;
constexpr float shot = 13.9F;
constexpr float goal = 15.3F;
constexpr float second_mark = goal + 1.5F;
constexpr float end = goal + 3;

Route on_floor(std::initializer_list<std::array<float, 3>> points) {
  Route route;
  for (const auto& [time, x, y] : points) route.push_back({time, {x, y, 17}});
  return route;
}

Route ball_route() {
  return {{first_touch, {0, 0, 93}},     {4.2F, {1500, 1400, 93}}, {5.4F, {2300, 2150, 93}},
          {clearance, {2800, 2600, 93}}, {8.6F, {1500, -900, 93}}, {pass, {800, -2700, 100}},
          {12.4F, {900, 600, 93}},       {shot, {50, 2500, 190}},  {goal, {-300, 5220, 200}}};
}

// clang-format off
std::array<Route, 4> kickoff_routes() {
  return {
      on_floor({{0, -2048, -2560}, {1.1F, -1450, -1750}, {first_touch, -105, -115}, {3.2F, 1000, 400},
                {4.6F, 2600, 500}, {5.6F, 3584, 0}, {7, 3300, -1400}, {8.6F, 1700, -2000},
                {10, 200, -1400}, {11.5F, -250, -300}, {12.8F, -50, 1000}, {shot, 65, 2360},
                {goal, -150, 3900}, {end, -1200, 4400}}),
      on_floor({{0, 0, -4608}, {1.6F, 0, -4240}, {3.6F, 940, -3308}, {5.2F, 100, -2200},
                {demolition, -1700, -1700}, {7.2F, -3000, -2500}, {8.5F, -1400, -3700},
                {9.4F, 400, -3500}, {pass, 770, -2845}, {11.5F, 1100, -1500}, {goal, 1500, 1000},
                {end, 1400, 2000}}),
      on_floor({{0, 2048, 2560}, {1.2F, 1400, 1900}, {2.5F, -300, 800}, {4, -1800, 100},
                {5.2F, -2200, -900}, {demolition, -1830, -1660}, {8, -900, -2600}}),
      on_floor({{0, 0, 4608}, {2, 200, 4240}, {4, 1792, 4184}, {5.4F, 2950, 3500},
                {clearance, 2850, 2740}, {7.5F, 2400, 1200}, {10, 1900, -500}, {12, 2700, -100},
                {goal, 1800, 3000}, {end, 900, 4000}})};
}

Route route_after_respawn() {
  return on_floor({{respawn, -2304, 4608}, {11, -2200, 3300}, {13, -1300, 2800}, {goal, -900, 4000},
                   {end, -1900, 4500}});
}
// clang-format on

class Performance {
 public:
  explicit Performance(std::string_view recorder) {
    wire::ReplayBuilder& replay = builder_.replay();
    replay.set_property("ReplayName", replay.text("Made-up match"));
    replay.set_property("Id", replay.text("00000000000000000000000000000DE0"));
    replay.set_property("Date", replay.text("2026-10-01 20-00-00"));
    replay.set_property("PlayerName", replay.text(recorder));
    replay.set_property("TeamSize", 2);
    constexpr std::array names{"Blue One", "Blue Two", "Orange One", "Orange Two"};
    for (std::size_t i = 0; i < names.size(); ++i) {
      drivers_[i].participant =
          builder_.add_player(names[i], i < 2 ? 0 : 1, {wire::UniqueId::steam, i + 1});
    }
  }

  Buffer perform() {
    set_up_kickoff();
    run_until(end);

    constexpr float goal_replay = 7;  // which the game does not record
    builder_.next_frame(goal_replay);
    builder_.remove(ball_);
    for (const Driver& driver : drivers_) builder_.remove(driver.car);
    for (const auto& [pad, time] : pad_returns_) builder_.return_pad(pad);
    pad_returns_.clear();
    set_up_kickoff();
    run_until(1.5F);
    return builder_.finish();
  }

 private:
  struct Driver {
    MatchBuilder::Participant participant;
    MatchBuilder::Car car;
    Route route;
    BoostGauge boost;
    bool boosting = false;
    bool wrecked = false;
  };

  static int tick_of(float time) {
    return static_cast<int>(std::lround(time / MatchBuilder::frame_seconds));
  }
  float time() const { return static_cast<float>(tick_) * MatchBuilder::frame_seconds + 1e-4F; }
  bool now(float moment) const { return tick_ == tick_of(moment); }

  void give_car(Driver& driver, Route route) {
    driver = {driver.participant, builder_.add_car(driver.participant, car_on(route, time())),
              std::move(route)};
    driver.boost.set_from_byte(85);
  }

  void set_up_kickoff() {
    tick_ = -tick_of(countdown);
    builder_.set_state("Countdown");
    const auto routes = kickoff_routes();
    for (std::size_t i = 0; i < drivers_.size(); ++i) give_car(drivers_[i], routes[i]);
    ball_ = builder_.add_ball(ball_on(ball_route_, time()));
  }

  void run_until(float last) {
    while (!now(last)) {
      ++tick_;
      builder_.next_frame();
      follow_script();
      if (time() >= first_touch && tick_ <= tick_of(goal))
        builder_.move(ball_, ball_on(ball_route_, time()));
      for (Driver& driver : drivers_) {
        if (tick_ > 0 && !driver.wrecked) drive(driver);
      }
      std::erase_if(pad_returns_, [this](const auto& entry) {
        if (now(entry.second)) builder_.return_pad(entry.first);
        return now(entry.second);
      });
    }
  }

  void follow_script() {
    if (now(0)) builder_.set_state("Active");
    const int played = tick_ - tick_of(first_touch);
    if (played > 0 && played % 30 == 0 && time() < goal) builder_.set_clock(300 - played / 30);
    if (now(first_touch) || now(pass)) builder_.hit(ball_, 0);
    if (now(clearance)) builder_.hit(ball_, 1);
    if (now(first_mark) || now(second_mark)) builder_.mark();

    Driver& victim = drivers_[orange_one];
    if (now(demolition)) {
      builder_.demolish(victim.car, drivers_[blue_two].car);
      victim.wrecked = true;
      wreck_ = victim.car;
    }
    if (now(respawn)) give_car(victim, route_after_respawn());
    if (now(respawn + 2)) builder_.remove(wreck_);

    const Driver& scorer = drivers_[blue_one];
    if (now(jump) || now(jump + 0.2F)) builder_.set_active(scorer.car.jump, now(jump));
    if (now(shot + 0.2F)) builder_.credit(scorer.participant, "MatchShots");
    if (now(goal)) {
      builder_.score(scorer.participant);
      builder_.credit(drivers_[blue_two].participant, "MatchAssists");
    }
  }

  void drive(Driver& driver) {
    RigidBody state = car_on(driver.route, time());
    constexpr float take_off_speed = 400;
    const float airborne = time() - jump;
    if (&driver == &drivers_[blue_one] && airborne > 0 && airborne < 2 * take_off_speed / gravity) {
      state.location.z += airborne * (take_off_speed - gravity * airborne / 2);
      state.velocity.z = take_off_speed - gravity * airborne;
    }
    builder_.move(driver.car.actor, state);
    builder_.set_inputs(driver.car, 1, std::clamp(state.angular_velocity.z / 2, -1.0F, 1.0F));

    constexpr float fastest_without_boost = 1'410;
    driver.boost.advance(MatchBuilder::frame_seconds, driver.boosting, true);
    const bool boosting =
        glm::length(state.velocity) > fastest_without_boost && driver.boost.amount() > 0;
    const bool released = std::exchange(driver.boosting, boosting) && !boosting;
    builder_.set_active(driver.car.boost, boosting);
    if (take_pad(driver, state.location) || released)
      builder_.set_boost(driver.car, driver.boost.amount());
  }

  bool take_pad(Driver& driver, Vec3 location) {
    for (int id = 0; const auto& [x, y, big] : standard_pads()) {
      if (!pad_returns_.contains(++id) &&
          glm::distance(location, Vec3(x, y, 17)) < (big ? 208.0F : 144.0F)) {
        builder_.take_pad(id, driver.car);
        pad_returns_[id] = time() + pad_seconds(big);
        driver.boost.set_from_byte(big ? 255
                                       : std::min(255.0F, driver.boost.amount() * 2.55F + 31));
        return true;
      }
    }
    return false;
  }

  MatchBuilder builder_;
  std::array<Driver, 4> drivers_;
  Route ball_route_ = ball_route();
  MatchBuilder::ActorId ball_{};
  MatchBuilder::Car wreck_;
  std::map<int, float> pad_returns_;
  int tick_ = 0;
};

}  // namespace

Buffer demo_match(std::string_view recorder) {
  return Performance(recorder).perform();
}

}  // namespace runback::rocket_league
