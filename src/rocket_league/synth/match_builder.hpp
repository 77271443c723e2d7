#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "rocket_league/wire/builder.hpp"
#include "runback/motion.hpp"

namespace runback::rocket_league {

/// Acts out a made-up Rocket League match, and writes it as the game would have.
class MatchBuilder {
 public:
  using ActorId = wire::ActorId;
  static constexpr float frame_seconds = 1.0F / 30;

  struct Participant {
    ActorId actor{};
    std::string name;
    int team = 0;
  };

  struct Car {
    ActorId actor{}, boost{}, jump{}, double_jump{}, dodge{};
  };

  /// Starts on frame 0 with a game, two teams and five minutes on the clock.
  explicit MatchBuilder(wire::Version version = wire::season_24,
                        std::string_view game = "Archetypes.GameEvent.GameEvent_Soccar");

  wire::ReplayBuilder& replay() { return replay_; }
  ActorId team(int number) const { return teams_.at(static_cast<std::size_t>(number)); }
  int frame() const { return replay_.frame(); }

  /// A keyframe comes every ten seconds, and after a jump in time.
  void next_frame(float seconds = frame_seconds);

  void set_state(std::string_view name);
  void set_clock(int seconds, bool overtime = false);
  void mark() { replay_.add_tick_mark(wire::TickMark::by_user, frame()); }

  /// A player without an account is a bot.
  Participant add_player(std::string_view name, int team, wire::UniqueId account = {});
  Car add_car(const Participant& driver, const RigidBody& state);
  ActorId add_ball(const RigidBody& state,
                   std::string_view archetype = "Archetypes.Ball.Ball_Default");
  /// Takes the lowest free actor id, so ids are soon reused.
  ActorId spawn(std::string_view archetype, const RigidBody& state = {});
  void remove(ActorId actor);
  void remove(const Car& car);

  /// A body without velocity is sent as asleep.
  void move(ActorId body, const RigidBody& state);
  void set_inputs(const Car& car, float throttle, float steer);
  /// Starts or stops boosting, a jump or a dodge.
  void set_active(ActorId component, bool active);
  void set_flip_direction(const Car& car, float forward, float right);
  void set_boost(const Car& car, float amount);

  void hit(ActorId ball, int team);
  void demolish(const Car& victim, const Car& attacker);
  void take_pad(int pad, const Car& car);
  void return_pad(int pad);
  /// Raises a counter such as "MatchShots".
  void credit(const Participant& player, std::string_view counter);
  void score(const Participant& scorer);

  Buffer finish() const { return replay_.finish(); }

 private:
  int raise(ActorId actor, const std::string& counter);
  void send_pad(int pad, wire::Ref instigator);

  wire::ReplayBuilder replay_;
  std::set<ActorId> live_;
  std::map<std::pair<ActorId, std::string>, int> counters_;
  std::map<int, ActorId> pads_;
  wire::ArrayProperty goals_;
  ActorId game_{};
  std::array<ActorId, 2> teams_{};
  double time_ = 1;
  double keyframe_time_ = 1;
};

}  // namespace runback::rocket_league
