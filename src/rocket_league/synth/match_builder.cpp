#include "rocket_league/synth/match_builder.hpp"

#include <cmath>

#include "core/format.hpp"
#include "rocket_league/game/air_control.hpp"
#include "rocket_league/wire/units.hpp"

namespace runback::rocket_league {
namespace {

using wire::Byte;
using wire::Ref;

constexpr wire::Word octane = 23;

wire::Vector quantised(Vec3 value, float scale) {
  const auto whole = [scale](float part) {
    return static_cast<wire::Int>(std::lround(double{part} * scale));
  };
  return {whole(value.x), whole(value.y), whole(value.z)};
}

wire::Rotation coarse(Quat rotation) {
  const auto angle = [](std::int16_t units) {
    const auto byte = static_cast<Byte>((units + 128) >> 8);
    return byte != 0 ? std::optional(byte) : std::nullopt;
  };
  const Rotator rotator = to_rotator(rotation);
  return {{angle(rotator.pitch), angle(rotator.yaw), angle(rotator.roll)}};
}

Byte to_byte(double value) {
  return static_cast<Byte>(std::lround(value));
}

}  // namespace

MatchBuilder::MatchBuilder(wire::Version version, std::string_view game) : replay_(version) {
  replay_.set_property("RecordFPS", 30.0F);
  replay_.set_property("MapName", wire::NameProperty{replay_.text("Stadium_P")});
  replay_.set_property("MatchType", wire::NameProperty{replay_.text("Offline")});
  replay_.begin_frame(static_cast<float>(time_));
  game_ = spawn(game);
  teams_ = {spawn("Archetypes.Teams.Team0"), spawn("Archetypes.Teams.Team1")};
  set_clock(300);
}

void MatchBuilder::next_frame(float seconds) {
  time_ += seconds;
  const bool keyframe = seconds >= 0.5F || time_ - keyframe_time_ >= 10;
  if (keyframe) keyframe_time_ = time_;
  replay_.begin_frame(static_cast<float>(time_), keyframe);
}

void MatchBuilder::set_state(std::string_view name) {
  replay_.set(game_, "TAGame.GameEvent_TA:ReplicatedStateName", replay_.name(name));
}

void MatchBuilder::set_clock(int seconds, bool overtime) {
  replay_.set(game_, "TAGame.GameEvent_Soccar_TA:SecondsRemaining", seconds);
  if (overtime) replay_.set(game_, "TAGame.GameEvent_Soccar_TA:bOverTime", true);
}

MatchBuilder::Participant MatchBuilder::add_player(std::string_view name, int team,
                                                   wire::UniqueId account) {
  const ActorId participant = spawn("TAGame.Default__PRI_TA");
  replay_.set(participant, "Engine.PlayerReplicationInfo:PlayerName", replay_.text(name));
  replay_.set(participant, "Engine.PlayerReplicationInfo:Team",
              Ref::to(teams_.at(static_cast<std::size_t>(team))));
  if (account.platform == wire::UniqueId::none) {
    replay_.set(participant, "Engine.PlayerReplicationInfo:bBot", true);
  } else {
    replay_.set(participant, "Engine.PlayerReplicationInfo:UniqueId", account);
  }
  const wire::Loadout loadout{22, {octane}};
  replay_.set(participant, "TAGame.PRI_TA:ClientLoadouts", wire::TeamLoadout{loadout, loadout});
  return {participant, std::string(name), team};
}

MatchBuilder::Car MatchBuilder::add_car(const Participant& driver, const RigidBody& state) {
  const ActorId actor = spawn("Archetypes.Car.Car_Default", state);
  replay_.set(actor, "Engine.Pawn:PlayerReplicationInfo", Ref::to(driver.actor));
  replay_.set(actor, "TAGame.Car_TA:TeamPaint", wire::TeamPaint{static_cast<Byte>(driver.team)});
  move(actor, state);
  const auto component = [&](std::string_view kind) {
    const ActorId part = spawn(formatted("Archetypes.CarComponents.CarComponent_{}", kind));
    replay_.set(part, "TAGame.CarComponent_TA:Vehicle", Ref::to(actor));
    return part;
  };
  const Car car{actor, component("Boost"), component("Jump"), component("DoubleJump"),
                component("Dodge")};
  set_boost(car, 100.0F / 3);
  return car;
}

MatchBuilder::ActorId MatchBuilder::add_ball(const RigidBody& state, std::string_view archetype) {
  const ActorId ball = spawn(archetype, state);
  move(ball, state);
  return ball;
}

MatchBuilder::ActorId MatchBuilder::spawn(std::string_view archetype, const RigidBody& state) {
  std::uint32_t id = 0;
  while (!live_.insert(ActorId{id}).second) ++id;
  replay_.spawn(ActorId{id}, archetype, quantised(state.location, 1), coarse(state.rotation));
  return ActorId{id};
}

void MatchBuilder::remove(ActorId actor) {
  replay_.destroy(actor);
  live_.erase(actor);
  std::erase_if(counters_, [actor](const auto& entry) { return entry.first.first == actor; });
}

void MatchBuilder::remove(const Car& car) {
  for (const ActorId part : {car.actor, car.boost, car.jump, car.double_jump, car.dodge})
    remove(part);
}

void MatchBuilder::move(ActorId body, const RigidBody& state) {
  const wire::Scales scales(replay_.version());
  const Quat q = state.rotation;
  const Rotator rotator = to_rotator(q);
  replay_.set(body, "TAGame.RBActor_TA:ReplicatedRBState",
              wire::RigidBody{state.velocity == Vec3(0) && state.angular_velocity == Vec3(0),
                              quantised(state.location, scales.location),
                              replay_.version().has_quaternions()
                                  ? wire::pack_quaternion({q.x, q.y, q.z, q.w})
                                  : wire::pack_angles({rotator.pitch, rotator.yaw, rotator.roll}),
                              quantised(state.velocity, scales.velocity),
                              quantised(state.angular_velocity, scales.angular_velocity)});
}

void MatchBuilder::set_inputs(const Car& car, float throttle, float steer) {
  replay_.set(car.actor, "TAGame.Vehicle_TA:ReplicatedThrottle", to_byte(128 + 127 * throttle));
  replay_.set(car.actor, "TAGame.Vehicle_TA:ReplicatedSteer", to_byte(128 + 127 * steer));
}

void MatchBuilder::set_active(ActorId component, bool active) {
  const std::string attribute = "TAGame.CarComponent_TA:ReplicatedActive";
  if ((counters_[{component, attribute}] % 2 == 1) == active) return;
  replay_.set(component, attribute, static_cast<Byte>(raise(component, attribute)));
}

void MatchBuilder::set_flip_direction(const Car& car, float forward, float right) {
  replay_.set(car.dodge, "TAGame.CarComponent_Dodge_TA:DodgeTorque",
              quantised(flip_torque(forward, right), 1));
}

void MatchBuilder::set_boost(const Car& car, float amount) {
  const Byte byte = to_byte(amount * 2.55);
  if (replay_.version() >= wire::Version{868, 32, 10}) {
    replay_.set(car.boost, "TAGame.CarComponent_Boost_TA:ReplicatedBoost",
                wire::ReplicatedBoost{0, byte});
  } else {
    replay_.set(car.boost, "TAGame.CarComponent_Boost_TA:ReplicatedBoostAmount", byte);
  }
}

void MatchBuilder::hit(ActorId ball, int team) {
  replay_.set(ball, "TAGame.Ball_TA:HitTeamNum", static_cast<Byte>(team));
}

void MatchBuilder::demolish(const Car& victim, const Car& attacker) {
  replay_.set(victim.actor, "TAGame.Car_TA:ReplicatedDemolishExtended",
              wire::DemolishExtended{.demolish = {Ref::to(attacker.actor), Ref::to(victim.actor)}});
  replay_.set(victim.actor, "Engine.Actor:bHidden", true);
  replay_.set(victim.actor, "Engine.Pawn:PlayerReplicationInfo", Ref{});
}

void MatchBuilder::take_pad(int pad, const Car& car) {
  send_pad(pad, Ref::to(car.actor));
}

void MatchBuilder::return_pad(int pad) {
  send_pad(pad, Ref{});
}

void MatchBuilder::send_pad(int pad, Ref instigator) {
  if (!pads_.contains(pad)) {
    pads_[pad] =
        spawn(formatted("stadium_p.TheWorld:PersistentLevel.VehiclePickup_Boost_TA_{}", pad));
  }
  const std::string attribute = "TAGame.VehiclePickup_TA:NewReplicatedPickupData";
  replay_.set(pads_[pad], attribute,
              wire::PickupNew{instigator, static_cast<Byte>(raise(pads_[pad], attribute))});
}

void MatchBuilder::credit(const Participant& player, std::string_view counter) {
  const std::string attribute = formatted("TAGame.PRI_TA:{}", counter);
  replay_.set(player.actor, attribute, raise(player.actor, attribute));
}

void MatchBuilder::score(const Participant& scorer) {
  const std::string attribute = "Engine.TeamInfo:Score";
  const ActorId team = teams_.at(static_cast<std::size_t>(scorer.team));
  const int total = raise(team, attribute);
  replay_.set(team, attribute, total);
  credit(scorer, "MatchGoals");
  set_state("PostGoalScored");
  replay_.set_property(formatted("Team{}Score", scorer.team), total);
  goals_.elements.push_back({{replay_.text("frame"), frame()},
                             {replay_.text("PlayerName"), replay_.text(scorer.name)},
                             {replay_.text("PlayerTeam"), scorer.team}});
  replay_.set_property("Goals", goals_);
}

int MatchBuilder::raise(ActorId actor, const std::string& counter) {
  return ++counters_[{actor, counter}];
}

}  // namespace runback::rocket_league
