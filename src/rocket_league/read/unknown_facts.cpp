// An attribute that has grown is skipped under its own name. One that a patch has replaced is
// skipped under a name that we do not know. It shows only in that ours is gone from the file's
// table, which lists every attribute of the game's classes, sent or not.

#include "rocket_league/read/unknown_facts.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/format.hpp"
#include "rocket_league/wire/tables.hpp"

namespace runback::rocket_league {
namespace {

enum class Sent : bool { sometimes, always };

struct FactSource {
  Fact fact;
  Sent sent;
  std::string_view attribute;
  std::array<std::string_view, 3> earlier{};  ///< what older versions of the game send in its place
};

constexpr auto fact_sources = [] {
  using enum Fact;
  using enum Sent;
  // clang-format off
  return std::to_array<FactSource>({
    {motion, always, "TAGame.RBActor_TA:ReplicatedRBState"},
    {throttle, always, "TAGame.Vehicle_TA:ReplicatedThrottle"},
    {steer, always, "TAGame.Vehicle_TA:ReplicatedSteer"},
    {handbrake, sometimes, "TAGame.Vehicle_TA:bReplicatedHandbrake"},
    {moves, always, "TAGame.CarComponent_TA:ReplicatedActive"},
    {moves, always, "TAGame.CarComponent_TA:Vehicle"},
    {flip_direction, sometimes, "TAGame.CarComponent_Dodge_TA:DodgeTorque"},
    {flip_rules, sometimes, "TAGame.Car_TA:DodgesRefreshedCounter"},
    {flip_rules, sometimes, "TAGame.Car_TA:bUnlimitedJumps"},
    {boost, always, "TAGame.CarComponent_Boost_TA:ReplicatedBoost", {"TAGame.CarComponent_Boost_TA:ReplicatedBoostAmount"}},
    {boost, sometimes, "TAGame.CarComponent_Boost_TA:UnlimitedBoostRefCount", {"TAGame.CarComponent_Boost_TA:bUnlimitedBoost"}},
    {boost, sometimes, "TAGame.CarComponent_Boost_TA:bNoBoost"},
    {boost, sometimes, "TAGame.CarComponent_Boost_TA:RechargeRate"},
    {boost, sometimes, "TAGame.CarComponent_Boost_TA:RechargeDelay"},
    {boost, sometimes, "TAGame.CarComponent_Boost_TA:bRechargeGroundOnly"},
    {pickups, always, "TAGame.VehiclePickup_TA:NewReplicatedPickupData", {"TAGame.VehiclePickup_TA:ReplicatedPickupData"}},
    {demolitions, sometimes, "TAGame.Car_TA:ReplicatedDemolishExtended", {"TAGame.Car_TA:ReplicatedDemolishGoalExplosion", "TAGame.Car_TA:ReplicatedDemolish_CustomFX", "TAGame.Car_TA:ReplicatedDemolish"}},
    {clock, always, "TAGame.GameEvent_Soccar_TA:SecondsRemaining"},
    {overtime, sometimes, "TAGame.GameEvent_Soccar_TA:bOverTime"},
    {phase, always, "TAGame.GameEvent_TA:ReplicatedStateName", {"TAGame.GameEvent_TA:ReplicatedStateIndex"}},
    {score, sometimes, "Engine.TeamInfo:Score"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchScore"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchGoals"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchAssists"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchSaves"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchShots"},
    {scoreboard, sometimes, "TAGame.PRI_TA:MatchBreakoutDamage"},
    {names, always, "Engine.PlayerReplicationInfo:PlayerName"},
    {accounts, always, "Engine.PlayerReplicationInfo:UniqueId"},
    {bots, sometimes, "Engine.PlayerReplicationInfo:bBot"},
    {ball_cam, sometimes, "TAGame.CameraSettingsActor_TA:bUsingSecondaryCamera", {"TAGame.PRI_TA:bUsingSecondaryCamera"}},
    {ball_cam, always, "TAGame.CameraSettingsActor_TA:PRI"},
    {drivers, always, "Engine.Pawn:PlayerReplicationInfo"},
    {teams, always, "Engine.PlayerReplicationInfo:Team"},
    {teams, sometimes, "TAGame.Car_TA:TeamPaint"},
    {car_bodies, sometimes, "TAGame.PRI_TA:ClientLoadouts", {"TAGame.PRI_TA:ClientLoadout"}},
    {carrier, sometimes, "TAGame.RBActor_TA:WeldedInfo"},
    {ball_details, sometimes, "TAGame.Ball_TA:HitTeamNum"},
    {ball_details, sometimes, "TAGame.Ball_TA:GameBallIndex"},
    {ball_details, sometimes, "TAGame.Ball_TA:ReplicatedBallScale"},
    {mutators, sometimes, "TAGame.Ball_TA:ReplicatedBallGravityScale"},
    {mutators, sometimes, "TAGame.Ball_TA:ReplicatedBallMaxLinearSpeedScale"},
    {mutators, sometimes, "TAGame.Ball_TA:ReplicatedWorldBounceScale"},
    {mutators, sometimes, "TAGame.CarComponent_Boost_TA:BoostModifier"},
    {guid, sometimes, "ProjectX.GRI_X:MatchGUID", {"ProjectX.GRI_X:MatchGuid", "TAGame.GRI_TA:LanMatchGUID"}},
    {playlist, sometimes, "ProjectX.GRI_X:ReplicatedGamePlaylist"},
  });
  // clang-format on
}();

/// By Fact.
constexpr auto consequences = std::to_array<std::string_view>({
    "no motion could be read: the columns of the body, on_ground, has_flip, boost, the estimated "
    "inputs, the pads' places and the statistics of movement, positioning and boost are null, "
    "there are no balls or touches, and the arrays are masked",
    "throttle is null, and the actions are masked",
    "steer and the estimated inputs are null, and the actions are masked",
    "handbrake and the powerslide statistics are null, and the actions are masked",
    "boosting, jumping, flipping, on_ground, has_flip, boost, the estimated inputs and the "
    "statistics of boost and powerslides are null, and the arrays are masked",
    "the directions of flips are unknown: the estimated inputs are null, and the actions are "
    "masked",
    "has_flip is null, and the arrays are masked",
    "boost and its statistics are null, and -1 in the arrays",
    "there are no pads or pickups: boost, its statistics and the pad counts are null, and -1 in "
    "the arrays",
    "there are no demolitions: their statistics are null, and a wreck counts as a car",
    "clock is null, and the arrays are masked",
    "overtime is null, and the arrays are masked",
    "phase, episode and the statistics that leave out countdowns are null, and no frame counts as "
    "live",
    "blue_score and orange_score are null, the goals are the header's, and the arrays are masked",
    "the core statistics are null, and shots, saves and assists are missing from the events",
    "name is null",
    "account is null, and players are told apart by name",
    "bot is null",
    "ball_cam is null",
    "no car has a driver, so there are no players or cars",
    "a player's team may be wrong, and joins and leaves are missing from the events",
    "body is null",
    "carrier is null, and a carried ball's place is wrong",
    "touches are estimated with less to go on",
    "mutators may be missing",
    "the guid is null",
    "playlist is null",
});
static_assert(consequences.size() == static_cast<std::size_t>(Fact::count));

std::string_view class_of(std::string_view attribute) {
  return attribute.substr(0, attribute.find(':'));
}

/// A guess gives a value's shape, but not its type.
bool could_be(wire::Guess guess, std::string_view attribute) {
  using namespace wire;
  const auto shape = [](Kind kind) {
    if (kind == kind_of<Float>) return kind_of<Int>;
    const bool is_simple =
        kind == kind_of<Int> || kind == kind_of<Byte> || kind == kind_of<Boolean>;
    return is_simple ? kind : unknown_kind;
  };
  const AttributeRow* row = find_row(attribute_table(), attribute);
  return row != nullptr && shape(row->kind) == shape(guess.kind);
}

bool is_lost(const FactSource& source, const wire::Container& container,
             const wire::Repairs& repairs, const std::vector<bool>& was_sent) {
  const auto is_ours = [&](std::string_view name) {
    return !name.empty() &&
           (name == source.attribute || std::ranges::count(source.earlier, name) > 0);
  };
  bool has_suspect = false;
  for (const auto& [object, guess] : repairs.guesses) {
    const std::string_view name = container.objects[static_cast<std::size_t>(object)].ascii();
    if (is_ours(name)) return true;
    has_suspect |= wire::find_row(wire::attribute_table(), name) == nullptr &&
                   class_of(name) == class_of(source.attribute) &&
                   (source.sent == Sent::always || could_be(guess, source.attribute));
  }
  for (std::size_t object = 0; has_suspect && object < container.objects.size(); ++object) {
    const std::string_view name = container.objects[object].ascii();
    const bool can_be_idle = source.sent == Sent::sometimes && name == source.attribute;
    if (can_be_idle || (is_ours(name) && was_sent[object])) return false;
  }
  return has_suspect;
}

}  // namespace

Facts find_unknown_facts(const wire::Container& container, const wire::Repairs& repairs,
                         const std::vector<bool>& was_sent, Warnings& warnings) {
  Facts unknown;
  for (const FactSource& source : fact_sources) {
    if (unknown.has_any(source.fact) || !is_lost(source, container, repairs, was_sent)) continue;
    unknown |= source.fact;
    warnings.push_back(formatted("without {}, {}", source.attribute,
                                 consequences[static_cast<std::size_t>(source.fact)]));
  }
  return unknown;
}

}  // namespace runback::rocket_league
