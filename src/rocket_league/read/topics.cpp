#include "rocket_league/read/topics.hpp"

#include <algorithm>
#include <array>

namespace runback::rocket_league {
namespace {

template <class Meaning>
struct Row {
  std::string_view name;
  Meaning meaning;
};

// A class has the role of its nearest ancestor here.
constexpr auto roles = std::to_array<Row<Role>>({
    {"TAGame.Ball_TA", Role::ball},
    {"TAGame.CameraSettingsActor_TA", Role::camera},
    {"TAGame.CarComponent_Boost_TA", Role::boost},
    {"TAGame.CarComponent_Dodge_TA", Role::dodge},
    {"TAGame.CarComponent_DoubleJump_TA", Role::double_jump},
    {"TAGame.CarComponent_Jump_TA", Role::jump},
    {"TAGame.Car_TA", Role::car},
    {"TAGame.GameEvent_TA", Role::game},
    {"TAGame.PRI_TA", Role::participant},
    {"TAGame.SpecialPickup_TA", Role::item},
    {"TAGame.Team_TA", Role::team},
    {"TAGame.VehiclePickup_Boost_TA", Role::pad},
});
static_assert(std::ranges::is_sorted(roles, {}, &Row<Role>::name));

constexpr auto topics = std::to_array<Row<Topic>>({
    {"Engine.Pawn:PlayerReplicationInfo", Topic::driver},
    {"Engine.PlayerReplicationInfo:PlayerName", Topic::player_name},
    {"Engine.PlayerReplicationInfo:Team", Topic::team},
    {"Engine.PlayerReplicationInfo:UniqueId", Topic::account},
    {"Engine.PlayerReplicationInfo:bBot", Topic::bot},
    {"Engine.TeamInfo:Score", Topic::score},
    {"ProjectX.GRI_X:MatchGUID", Topic::guid},
    {"ProjectX.GRI_X:MatchGuid", Topic::guid},
    {"ProjectX.GRI_X:ReplicatedGamePlaylist", Topic::playlist},
    {"TAGame.Ball_TA:GameBallIndex", Topic::ball_index},
    {"TAGame.Ball_TA:GameEvent", Topic::game},
    {"TAGame.Ball_TA:HitTeamNum", Topic::hit_team},
    {"TAGame.Ball_TA:ReplicatedBallGravityScale", Topic::ball_physics},
    {"TAGame.Ball_TA:ReplicatedBallMaxLinearSpeedScale", Topic::ball_physics},
    {"TAGame.Ball_TA:ReplicatedBallScale", Topic::ball_scale},
    {"TAGame.Ball_TA:ReplicatedWorldBounceScale", Topic::ball_physics},
    {"TAGame.CameraSettingsActor_TA:PRI", Topic::camera_owner},
    {"TAGame.CameraSettingsActor_TA:bUsingSecondaryCamera", Topic::ball_cam},
    {"TAGame.CarComponent_Boost_TA:BoostModifier", Topic::boost_strength},
    {"TAGame.CarComponent_Boost_TA:RechargeDelay", Topic::recharge_delay},
    {"TAGame.CarComponent_Boost_TA:RechargeRate", Topic::recharge_rate},
    {"TAGame.CarComponent_Boost_TA:ReplicatedBoost", Topic::boost_with_grants},
    {"TAGame.CarComponent_Boost_TA:ReplicatedBoostAmount", Topic::boost_amount},
    {"TAGame.CarComponent_Boost_TA:UnlimitedBoostRefCount", Topic::unlimited_boost},
    {"TAGame.CarComponent_Boost_TA:bNoBoost", Topic::no_boost},
    {"TAGame.CarComponent_Boost_TA:bRechargeGroundOnly", Topic::recharge_on_ground_only},
    {"TAGame.CarComponent_Boost_TA:bUnlimitedBoost", Topic::unlimited_boost},
    {"TAGame.CarComponent_Dodge_TA:DodgeTorque", Topic::dodge_torque},
    {"TAGame.CarComponent_TA:ReplicatedActive", Topic::active_counter},
    {"TAGame.CarComponent_TA:Vehicle", Topic::vehicle},
    {"TAGame.Car_TA:DodgesRefreshedCounter", Topic::flip_resets},
    {"TAGame.Car_TA:bUnlimitedJumps", Topic::unlimited_jumps},
    {"TAGame.GRI_TA:LanMatchGUID", Topic::guid},
    {"TAGame.GameEvent_Soccar_TA:MatchWinner", Topic::winner},
    {"TAGame.GameEvent_Soccar_TA:SecondsRemaining", Topic::clock},
    {"TAGame.GameEvent_Soccar_TA:bOverTime", Topic::overtime},
    {"TAGame.GameEvent_TA:ReplicatedStateIndex", Topic::state_index},
    {"TAGame.GameEvent_TA:ReplicatedStateName", Topic::state_name},
    {"TAGame.GameEvent_Team_TA:bForfeit", Topic::forfeit},
    {"TAGame.PRI_TA:MatchAssists", Topic::assists},
    {"TAGame.PRI_TA:MatchBreakoutDamage", Topic::damage},
    {"TAGame.PRI_TA:MatchGoals", Topic::goals},
    {"TAGame.PRI_TA:MatchSaves", Topic::saves},
    {"TAGame.PRI_TA:MatchScore", Topic::points},
    {"TAGame.PRI_TA:MatchShots", Topic::shots},
    {"TAGame.PRI_TA:PlayerHistoryValid", Topic::history_valid},
    {"TAGame.PRI_TA:bUsingSecondaryCamera", Topic::ball_cam},
    {"TAGame.Team_TA:GameEvent", Topic::game},
    {"TAGame.Vehicle_TA:ReplicatedSteer", Topic::steer},
    {"TAGame.Vehicle_TA:ReplicatedThrottle", Topic::throttle},
    {"TAGame.Vehicle_TA:bReplicatedHandbrake", Topic::handbrake},
});
static_assert(std::ranges::is_sorted(topics, {}, &Row<Topic>::name));

}  // namespace

Role role_of(const wire::ClassRow& actor_class) {
  for (const wire::ClassRow* step = &actor_class; step != nullptr; step = wire::parent_of(*step)) {
    if (const auto* row = wire::find_row<Row<Role>>(roles, step->name)) return row->meaning;
  }
  return Role::other;
}

Topic topic_of(std::string_view attribute) {
  const auto* row = wire::find_row<Row<Topic>>(topics, attribute);
  return row != nullptr ? row->meaning : Topic::ignored;
}

}  // namespace runback::rocket_league
