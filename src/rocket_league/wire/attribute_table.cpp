#include <array>

#include "rocket_league/wire/tables.hpp"

namespace runback::rocket_league::wire {
namespace {

// A row marked "unseen" has the kind that other parsers give it; no replay at hand sends it.
// clang-format off
constexpr auto attributes = std::to_array<AttributeRow>({
    {"Engine.Actor:Base", kind_of<Ref>},  // unseen
    {"Engine.Actor:DrawScale", kind_of<Float>},
    {"Engine.Actor:Instigator", kind_of<Ref>},  // unseen
    {"Engine.Actor:Location", kind_of<Vector>},  // unseen
    {"Engine.Actor:Owner", kind_of<Ref>},  // unseen
    {"Engine.Actor:Physics", kind_of<Byte>},  // unseen
    {"Engine.Actor:RelativeLocation", kind_of<Vector>},  // unseen
    {"Engine.Actor:RelativeRotation", kind_of<Rotation>},  // unseen
    {"Engine.Actor:RemoteRole", kind_of<Byte>},  // unseen
    {"Engine.Actor:ReplicatedCollisionType", kind_of<Byte>},  // unseen
    {"Engine.Actor:Role", kind_of<Byte>},  // unseen
    {"Engine.Actor:Rotation", kind_of<Rotation>},
    {"Engine.Actor:Velocity", kind_of<Vector>},  // unseen
    {"Engine.Actor:bBlockActors", kind_of<Boolean>},
    {"Engine.Actor:bCollideActors", kind_of<Boolean>},
    {"Engine.Actor:bCollideWorld", kind_of<Boolean>},
    {"Engine.Actor:bHardAttach", kind_of<Boolean>},  // unseen
    {"Engine.Actor:bHidden", kind_of<Boolean>},
    {"Engine.Actor:bNetOwner", kind_of<Boolean>},  // unseen
    {"Engine.Actor:bTearOff", kind_of<Boolean>},
    {"Engine.GameReplicationInfo:ElapsedTime", kind_of<Int>},  // unseen
    {"Engine.GameReplicationInfo:GameClass", kind_of<Ref>},
    {"Engine.GameReplicationInfo:GoalScore", kind_of<Int>},  // unseen
    {"Engine.GameReplicationInfo:RemainingMinute", kind_of<Int>},  // unseen
    {"Engine.GameReplicationInfo:RemainingTime", kind_of<Int>},  // unseen
    {"Engine.GameReplicationInfo:ServerName", kind_of<Text>},
    {"Engine.GameReplicationInfo:TimeLimit", kind_of<Int>},  // unseen
    {"Engine.GameReplicationInfo:Winner", kind_of<Ref>},  // unseen
    {"Engine.GameReplicationInfo:bMatchHasBegun", kind_of<Boolean>},  // unseen
    {"Engine.GameReplicationInfo:bMatchIsOver", kind_of<Boolean>},
    {"Engine.GameReplicationInfo:bStopCountDown", kind_of<Boolean>},  // unseen
    {"Engine.Pawn:AccelRate", kind_of<Float>},  // unseen
    {"Engine.Pawn:AirControl", kind_of<Float>},  // unseen
    {"Engine.Pawn:AirSpeed", kind_of<Float>},  // unseen
    {"Engine.Pawn:Controller", kind_of<Ref>},  // unseen
    {"Engine.Pawn:GroundSpeed", kind_of<Float>},  // unseen
    {"Engine.Pawn:HealthMax", kind_of<Int>},
    {"Engine.Pawn:JumpZ", kind_of<Float>},  // unseen
    {"Engine.Pawn:PlayerReplicationInfo", kind_of<Ref>},
    {"Engine.Pawn:RemoteViewPitch", kind_of<Byte>},
    {"Engine.Pawn:RootMotionInterpCurrentTime", kind_of<Float>},  // unseen
    {"Engine.Pawn:RootMotionInterpCurveLastValue", kind_of<Vector>},  // unseen
    {"Engine.Pawn:RootMotionInterpRate", kind_of<Float>},  // unseen
    {"Engine.Pawn:bCanSwatTurn", kind_of<Boolean>},  // unseen
    {"Engine.Pawn:bFastAttachedMove", kind_of<Boolean>},
    {"Engine.Pawn:bIsCrouched", kind_of<Boolean>},
    {"Engine.Pawn:bIsWalking", kind_of<Boolean>},  // unseen
    {"Engine.Pawn:bRootMotionFromInterpCurve", kind_of<Boolean>},  // unseen
    {"Engine.Pawn:bSimulateGravity", kind_of<Boolean>},  // unseen
    {"Engine.Pawn:bUsedByMatinee", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:Deaths", kind_of<Int>},  // unseen
    {"Engine.PlayerReplicationInfo:Ping", kind_of<Byte>},
    {"Engine.PlayerReplicationInfo:PlayerID", kind_of<Int>},
    {"Engine.PlayerReplicationInfo:PlayerName", kind_of<Text>},
    {"Engine.PlayerReplicationInfo:RemoteUserData", kind_of<Text>},
    {"Engine.PlayerReplicationInfo:Score", kind_of<Int>},
    {"Engine.PlayerReplicationInfo:Team", kind_of<Ref>},
    {"Engine.PlayerReplicationInfo:UniqueId", kind_of<UniqueId>},
    {"Engine.PlayerReplicationInfo:bAdmin", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:bBot", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:bFromPreviousLevel", kind_of<Boolean>},  // unseen
    {"Engine.PlayerReplicationInfo:bIsInactive", kind_of<Boolean>},  // unseen
    {"Engine.PlayerReplicationInfo:bIsSpectator", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:bOnlySpectator", kind_of<Boolean>},  // unseen
    {"Engine.PlayerReplicationInfo:bOutOfLives", kind_of<Boolean>},  // unseen
    {"Engine.PlayerReplicationInfo:bReadyToPlay", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:bTimedOut", kind_of<Boolean>},
    {"Engine.PlayerReplicationInfo:bWaitingPlayer", kind_of<Boolean>},
    {"Engine.ReplicatedActor_ORS:ReplicatedOwner", kind_of<Ref>},
    {"Engine.TeamInfo:Score", kind_of<Int>},
    {"Engine.TeamInfo:TeamIndex", kind_of<Int>},  // unseen
    {"Engine.TeamInfo:TeamName", kind_of<Text>},  // unseen
    {"Engine.WorldInfo:Pauser", kind_of<Ref>},  // unseen
    {"Engine.WorldInfo:TimeDilation", kind_of<Float>},  // unseen
    {"Engine.WorldInfo:WorldGravityZ", kind_of<Float>},  // unseen
    {"Engine.WorldInfo:bHighPriorityLoading", kind_of<Boolean>},  // unseen
    {"ProjectX.GRI_X:GameServerID", kind_of<GameServerId>},
    {"ProjectX.GRI_X:MatchGUID", kind_of<Text>},
    {"ProjectX.GRI_X:MatchGuid", kind_of<Text>},
    {"ProjectX.GRI_X:ReplicatedGameMutatorIndex", kind_of<Int>},
    {"ProjectX.GRI_X:ReplicatedGamePlaylist", kind_of<Int>},
    {"ProjectX.GRI_X:ReplicatedServerRegion", kind_of<Text>},
    {"ProjectX.GRI_X:Reservations", kind_of<Reservation>},
    {"ProjectX.GRI_X:bGameEnded", kind_of<Boolean>},  // unseen
    {"ProjectX.GRI_X:bGameStarted", kind_of<Boolean>},
    {"TAGame.BallKeepUpComponent_TA:BallOwner", kind_of<Ref>},
    {"TAGame.BallKeepUpComponent_TA:KeepUpState", kind_of<Byte>},
    {"TAGame.BallKeepUpComponent_TA:Score", kind_of<Int>},
    {"TAGame.Ball_Blade_TA:ClosestTargetPRI", kind_of<Ref>},  // unseen
    {"TAGame.Ball_Blade_TA:ExtraSpeed", kind_of<Float>},  // unseen
    {"TAGame.Ball_Blade_TA:TargetPRI", kind_of<Ref>},  // unseen
    {"TAGame.Ball_Breakout_TA:AppliedDamage", kind_of<AppliedDamage>},
    {"TAGame.Ball_Breakout_TA:DamageIndex", kind_of<Int>},
    {"TAGame.Ball_Breakout_TA:LastTeamTouch", kind_of<Byte>},
    {"TAGame.Ball_Fire_TA:TeamNumChangeTimestamp", kind_of<Float>},
    {"TAGame.Ball_God_TA:TargetSpeed", kind_of<Float>},
    {"TAGame.Ball_Haunted_TA:DeactivatedGoalIndex", kind_of<Byte>},
    {"TAGame.Ball_Haunted_TA:LastTeamTouch", kind_of<Byte>},
    {"TAGame.Ball_Haunted_TA:ReplicatedBeamBrokenValue", kind_of<Byte>},
    {"TAGame.Ball_Haunted_TA:TotalActiveBeams", kind_of<Byte>},
    {"TAGame.Ball_Haunted_TA:bIsBallBeamed", kind_of<Boolean>},
    {"TAGame.Ball_Spawner_TA:SpawnDelaySeconds", kind_of<Float>},
    {"TAGame.Ball_Spawner_TA:SpawnedBall", kind_of<Ref>},
    {"TAGame.Ball_TA:AdditionalCarGroundBounceScaleXY", kind_of<Float>},
    {"TAGame.Ball_TA:AdditionalCarGroundBounceScaleZ", kind_of<Float>},  // unseen
    {"TAGame.Ball_TA:AirResistance", kind_of<Vector>},
    {"TAGame.Ball_TA:BallHitSpinScale", kind_of<Float>},
    {"TAGame.Ball_TA:GameBallIndex", kind_of<Int>},
    {"TAGame.Ball_TA:GameEvent", kind_of<Ref>},
    {"TAGame.Ball_TA:HitTeamNum", kind_of<Byte>},
    {"TAGame.Ball_TA:MagnusCoefficient", kind_of<Vector>},  // unseen
    {"TAGame.Ball_TA:MagnusMinSpeed", kind_of<Float>},
    {"TAGame.Ball_TA:MinResistanceVelocity", kind_of<Vector>},  // unseen
    {"TAGame.Ball_TA:ReplicatedAddedCarBounceScale", kind_of<Float>},
    {"TAGame.Ball_TA:ReplicatedBallGravityScale", kind_of<Float>},
    {"TAGame.Ball_TA:ReplicatedBallMaxLinearSpeedScale", kind_of<Float>},
    {"TAGame.Ball_TA:ReplicatedBallMesh", kind_of<Ref>},  // unseen
    {"TAGame.Ball_TA:ReplicatedBallScale", kind_of<Float>},
    {"TAGame.Ball_TA:ReplicatedExplosionData", kind_of<Explosion>},
    {"TAGame.Ball_TA:ReplicatedExplosionDataExtended", kind_of<ExtendedExplosion>},
    {"TAGame.Ball_TA:ReplicatedExplosionDataReactive", kind_of<ExplosionReactive>},  // unseen
    {"TAGame.Ball_TA:ReplicatedPhysMatOverride", kind_of<Ref>},
    {"TAGame.Ball_TA:ReplicatedWorldBounceScale", kind_of<Float>},
    {"TAGame.Ball_TA:bEndOfGameHidden", kind_of<Boolean>},  // unseen
    {"TAGame.Ball_TA:bPossessionEnabled", kind_of<Boolean>},
    {"TAGame.Ball_TA:bWarnBallReset", kind_of<Boolean>},
    {"TAGame.BreakOutActor_Platform_TA:DamageState", kind_of<DamageState>},
    {"TAGame.BreakOutActor_Platform_TA:DefaultDamageState", kind_of<Byte>},  // unseen
    {"TAGame.BreakOutActor_Platform_TA:bLockedDamageState", kind_of<Boolean>},  // unseen
    {"TAGame.CameraSettingsActor_TA:CameraPitch", kind_of<Byte>},
    {"TAGame.CameraSettingsActor_TA:CameraYaw", kind_of<Byte>},
    {"TAGame.CameraSettingsActor_TA:FreeLookAnchorPitch", kind_of<Byte>},  // unseen
    {"TAGame.CameraSettingsActor_TA:FreeLookAnchorYaw", kind_of<Byte>},  // unseen
    {"TAGame.CameraSettingsActor_TA:PRI", kind_of<Ref>},
    {"TAGame.CameraSettingsActor_TA:ProfileSettings", kind_of<CamSettings>},
    {"TAGame.CameraSettingsActor_TA:bHoldMouseCamera", kind_of<Boolean>},  // unseen
    {"TAGame.CameraSettingsActor_TA:bMouseCameraToggleEnabled", kind_of<Boolean>},
    {"TAGame.CameraSettingsActor_TA:bResetCamera", kind_of<Boolean>},  // unseen
    {"TAGame.CameraSettingsActor_TA:bUsingBehindView", kind_of<Boolean>},
    {"TAGame.CameraSettingsActor_TA:bUsingFreecam", kind_of<Boolean>},  // unseen
    {"TAGame.CameraSettingsActor_TA:bUsingSecondaryCamera", kind_of<Boolean>},
    {"TAGame.CameraSettingsActor_TA:bUsingSwivel", kind_of<Boolean>},
    {"TAGame.Cannon_TA:FireCount", kind_of<Byte>},
    {"TAGame.Cannon_TA:Pitch", kind_of<Float>},
    {"TAGame.CarComponent_AirActivate_TA:AirActivateCount", kind_of<Int>},
    {"TAGame.CarComponent_Boost_TA:BoostModifier", kind_of<Float>},
    {"TAGame.CarComponent_Boost_TA:BoostRestriction", kind_of<Byte>},
    {"TAGame.CarComponent_Boost_TA:CurrentBoostAmount", kind_of<Float>},  // unseen
    {"TAGame.CarComponent_Boost_TA:RechargeDelay", kind_of<Float>},
    {"TAGame.CarComponent_Boost_TA:RechargeRate", kind_of<Float>},
    {"TAGame.CarComponent_Boost_TA:ReplicatedBoost", kind_of<ReplicatedBoost>},
    {"TAGame.CarComponent_Boost_TA:ReplicatedBoostAmount", kind_of<Byte>},
    {"TAGame.CarComponent_Boost_TA:StartBoostAmount", kind_of<Float>},  // unseen
    {"TAGame.CarComponent_Boost_TA:UnlimitedBoostRefCount", kind_of<Int>},
    {"TAGame.CarComponent_Boost_TA:bNoBoost", kind_of<Boolean>},
    {"TAGame.CarComponent_Boost_TA:bRechargeGroundOnly", kind_of<Boolean>},
    {"TAGame.CarComponent_Boost_TA:bUnlimitedBoost", kind_of<Boolean>},
    {"TAGame.CarComponent_Dodge_KO_TA:DodgeRotationCompressed", kind_of<Int>},
    {"TAGame.CarComponent_Dodge_TA:DodgeImpulse", kind_of<Vector>},
    {"TAGame.CarComponent_Dodge_TA:DodgeTorque", kind_of<Vector>},
    {"TAGame.CarComponent_DoubleJump_TA:DoubleJumpImpulse", kind_of<Vector>},
    {"TAGame.CarComponent_FlipCar_TA:FlipCarTime", kind_of<Float>},
    {"TAGame.CarComponent_FlipCar_TA:bFlipRight", kind_of<Boolean>},
    {"TAGame.CarComponent_TA:ReplicatedActive", kind_of<Byte>},
    {"TAGame.CarComponent_TA:ReplicatedActivityTime", kind_of<Float>},
    {"TAGame.CarComponent_TA:Vehicle", kind_of<Ref>},
    {"TAGame.CarComponent_Torque_TA:ReplicatedTorqueInput", kind_of<Int>},
    {"TAGame.CarComponent_Torque_TA:TorqueScale", kind_of<Float>},
    {"TAGame.Car_KnockOut_TA:ReplicatedImpulse", kind_of<Impulse>},
    {"TAGame.Car_KnockOut_TA:ReplicatedStateChanged", kind_of<Byte>},
    {"TAGame.Car_KnockOut_TA:ReplicatedStateName", kind_of<Int>},
    {"TAGame.Car_KnockOut_TA:UsedAttackComponent", kind_of<Ref>},
    {"TAGame.Car_TA:AddedBallForceMultiplier", kind_of<Float>},
    {"TAGame.Car_TA:AddedCarForceMultiplier", kind_of<Float>},
    {"TAGame.Car_TA:AttachedPickup", kind_of<Ref>},
    {"TAGame.Car_TA:ClubColors", kind_of<ClubColors>},
    {"TAGame.Car_TA:DodgesRefreshedCounter", kind_of<Int>},
    {"TAGame.Car_TA:MaxNumJumps", kind_of<Int>},  // unseen
    {"TAGame.Car_TA:MaxTimeForDodge", kind_of<Float>},  // unseen
    {"TAGame.Car_TA:PostMatchAnim", kind_of<Int>},  // unseen
    {"TAGame.Car_TA:ReplicatedCarMaxLinearSpeedScale", kind_of<Float>},
    {"TAGame.Car_TA:ReplicatedCarScale", kind_of<Float>},
    {"TAGame.Car_TA:ReplicatedDemolish", kind_of<Demolish>},
    {"TAGame.Car_TA:ReplicatedDemolishExtended", kind_of<DemolishExtended>},
    {"TAGame.Car_TA:ReplicatedDemolishGoalExplosion", kind_of<DemolishFx>},
    {"TAGame.Car_TA:ReplicatedDemolish_CustomFX", kind_of<DemolishFx>},
    {"TAGame.Car_TA:RumblePickups", kind_of<Ref>},
    {"TAGame.Car_TA:TeamPaint", kind_of<TeamPaint>},
    {"TAGame.Car_TA:bOverrideBoostOn", kind_of<Boolean>},  // unseen
    {"TAGame.Car_TA:bOverrideHandbrakeOn", kind_of<Boolean>},  // unseen
    {"TAGame.Car_TA:bUnlimitedJumps", kind_of<Boolean>},
    {"TAGame.Car_TA:bUnlimitedTimeForDodge", kind_of<Boolean>},
    {"TAGame.CrowdActor_TA:GameEvent", kind_of<Ref>},
    {"TAGame.CrowdActor_TA:ModifiedNoise", kind_of<Float>},
    {"TAGame.CrowdActor_TA:ReplicatedCountDownNumber", kind_of<Int>},
    {"TAGame.CrowdActor_TA:ReplicatedOneShotSound", kind_of<Ref>},
    {"TAGame.CrowdActor_TA:ReplicatedRoundCountDownNumber", kind_of<Int>},
    {"TAGame.CrowdManager_TA:GameEvent", kind_of<Ref>},
    {"TAGame.CrowdManager_TA:ReplicatedGlobalOneShotSound", kind_of<Ref>},
    {"TAGame.GRI_TA:LanMatchGUID", kind_of<Text>},
    {"TAGame.GRI_TA:NewDedicatedServerIP", kind_of<Text>},
    {"TAGame.GRI_TA:bAllowTargetFind", kind_of<Boolean>},
    {"TAGame.GameEvent_KnockOut_TA:PlayerLives", kind_of<Int>},  // unseen
    {"TAGame.GameEvent_KnockOut_TA:PodiumSpawnLocationZ", kind_of<Float>},  // unseen
    {"TAGame.GameEvent_SoccarPrivate_TA:MatchSettings", kind_of<PrivateMatch>},
    {"TAGame.GameEvent_Soccar_TA:AcceptedHonorDuel", kind_of<HonorDuelChallenge>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:GameTime", kind_of<Int>},
    {"TAGame.GameEvent_Soccar_TA:GameWinner", kind_of<Ref>},
    {"TAGame.GameEvent_Soccar_TA:MVP", kind_of<Ref>},
    {"TAGame.GameEvent_Soccar_TA:MatchWinner", kind_of<Ref>},
    {"TAGame.GameEvent_Soccar_TA:MaxScore", kind_of<Int>},
    {"TAGame.GameEvent_Soccar_TA:ReplayDirector", kind_of<Ref>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:ReplicatedMusicStinger", kind_of<MusicStinger>},
    {"TAGame.GameEvent_Soccar_TA:ReplicatedScoredOnTeam", kind_of<Byte>},
    {"TAGame.GameEvent_Soccar_TA:ReplicatedServerPerformanceState", kind_of<Byte>},
    {"TAGame.GameEvent_Soccar_TA:ReplicatedStatEvent", kind_of<StatEvent>},
    {"TAGame.GameEvent_Soccar_TA:RoundNum", kind_of<Int>},
    {"TAGame.GameEvent_Soccar_TA:SecondsRemaining", kind_of<Int>},
    {"TAGame.GameEvent_Soccar_TA:SeriesLength", kind_of<Int>},
    {"TAGame.GameEvent_Soccar_TA:SubRulesArchetype", kind_of<Ref>},
    {"TAGame.GameEvent_Soccar_TA:TieBreakDecision", kind_of<Byte>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:TotalGameBalls", kind_of<Int>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:WaitTimeRemaining", kind_of<Int>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bAllowHonorDuels", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bAntiCheatTerminated", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bBallHasBeenHit", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bCanDropOnlineRewards", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bClubMatch", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bDisableCrowdSound", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bFullClubMatch", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bFullMatchWinnerDecided", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bGoalsEnabled", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bHonorDuelAccepted", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bMatchCreatorAdminEnabled", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bMatchEnded", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bNoContest", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bOverTime", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bReadyToStartGame", kind_of<Boolean>},
    {"TAGame.GameEvent_Soccar_TA:bShouldSpawnGoalIndicators", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bShowIntroScene", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bThistleMatch", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Soccar_TA:bUnlimitedTime", kind_of<Boolean>},
    {"TAGame.GameEvent_TA:ActivatorCar", kind_of<Ref>},  // unseen
    {"TAGame.GameEvent_TA:BotSkill", kind_of<Int>},
    {"TAGame.GameEvent_TA:DemoFXOverride", kind_of<Ref>},  // unseen
    {"TAGame.GameEvent_TA:GameMode", kind_of<GameMode>},
    {"TAGame.GameEvent_TA:GameOwner", kind_of<Ref>},  // unseen
    {"TAGame.GameEvent_TA:MatchSettings", kind_of<PrivateMatch>},  // unseen
    {"TAGame.GameEvent_TA:MatchStartEpoch", kind_of<Int64>},
    {"TAGame.GameEvent_TA:MatchTotalSecondsPlayed", kind_of<Int>},  // unseen
    {"TAGame.GameEvent_TA:MatchTypeClass", kind_of<Ref>},
    {"TAGame.GameEvent_TA:ReplicatedGameStateTimeRemaining", kind_of<Int>},
    {"TAGame.GameEvent_TA:ReplicatedRoundCountDownNumber", kind_of<Int>},
    {"TAGame.GameEvent_TA:ReplicatedStateIndex", kind_of<Byte>},
    {"TAGame.GameEvent_TA:ReplicatedStateName", kind_of<Int>},
    {"TAGame.GameEvent_TA:RichPresenceString", kind_of<Text>},  // unseen
    {"TAGame.GameEvent_TA:bAllowQueueSaveReplay", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_TA:bAllowReadyUp", kind_of<Boolean>},
    {"TAGame.GameEvent_TA:bAlwaysShowMatchTypeLabel", kind_of<Boolean>},
    {"TAGame.GameEvent_TA:bCanVoteToForfeit", kind_of<Boolean>},
    {"TAGame.GameEvent_TA:bHasLeaveMatchPenalty", kind_of<Boolean>},
    {"TAGame.GameEvent_TA:bIsBotMatch", kind_of<Boolean>},
    {"TAGame.GameEvent_Team_TA:MaxTeamSize", kind_of<Int>},
    {"TAGame.GameEvent_Team_TA:bDisableMutingOtherTeam", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Team_TA:bDisableQuickChat", kind_of<Boolean>},  // unseen
    {"TAGame.GameEvent_Team_TA:bForfeit", kind_of<Boolean>},
    {"TAGame.KeepUpIndicator_TA:ComponentOwner", kind_of<Ref>},
    {"TAGame.MaxTimeWarningData_TA:EndGameEpochTime", kind_of<Int64>},
    {"TAGame.MaxTimeWarningData_TA:EndGameWarningEpochTime", kind_of<Int64>},
    {"TAGame.PRI_KnockOut_TA:Blocks", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:DamageCaused", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:EliminationOrder", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:Grabs", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:Hits", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:KnockoutDeaths", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:Knockouts", kind_of<Int>},
    {"TAGame.PRI_KnockOut_TA:MatchPlacement", kind_of<Int>},  // unseen
    {"TAGame.PRI_KnockOut_TA:bIsActiveMVP", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_KnockOut_TA:bIsEliminated", kind_of<Boolean>},
    {"TAGame.PRI_TA:AnonymizedName", kind_of<Text>},
    {"TAGame.PRI_TA:BallDemolitionSaves", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:BallDemolitions", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:BallTouches", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:BoostPickups", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:BotAvatarProductID", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:BotBannerProductID", kind_of<Int>},
    {"TAGame.PRI_TA:BotProductName", kind_of<Int>},
    {"TAGame.PRI_TA:CameraPitch", kind_of<Byte>},
    {"TAGame.PRI_TA:CameraSettings", kind_of<CamSettings>},
    {"TAGame.PRI_TA:CameraYaw", kind_of<Byte>},
    {"TAGame.PRI_TA:CarDemolitions", kind_of<Int>},
    {"TAGame.PRI_TA:CarTouches", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:ClientLoadout", kind_of<Loadout>},
    {"TAGame.PRI_TA:ClientLoadoutOnline", kind_of<LoadoutOnline>},
    {"TAGame.PRI_TA:ClientLoadouts", kind_of<TeamLoadout>},
    {"TAGame.PRI_TA:ClientLoadoutsOnline", kind_of<LoadoutsOnline>},
    {"TAGame.PRI_TA:ClubID", kind_of<Int64>},
    {"TAGame.PRI_TA:CurrentVoiceRoom", kind_of<Text>},
    {"TAGame.PRI_TA:DemoSelectionData", kind_of<DemoSelection>},  // unseen
    {"TAGame.PRI_TA:Dodges", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:EpicPUID", kind_of<Text>},
    {"TAGame.PRI_TA:EquippedTitleStatValue", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:KeepUpClears", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:KeepUpDenials", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:KeepUpPossessions", kind_of<Int>},
    {"TAGame.PRI_TA:MatchAerialHits", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchAssists", kind_of<Int>},
    {"TAGame.PRI_TA:MatchBicycleHits", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchBreakoutDamage", kind_of<Int>},
    {"TAGame.PRI_TA:MatchCenters", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchClears", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchCrossbarHits", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchDemolishes", kind_of<Int>},
    {"TAGame.PRI_TA:MatchEpicSaves", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchFirstTouches", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchFlipResets", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchGoals", kind_of<Int>},
    {"TAGame.PRI_TA:MatchHighFives", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchJuggleHits", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchLowFives", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchPoolShots", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MatchSaves", kind_of<Int>},
    {"TAGame.PRI_TA:MatchScore", kind_of<Int>},
    {"TAGame.PRI_TA:MatchShots", kind_of<Int>},
    {"TAGame.PRI_TA:MatchTimesDemolished", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:MaxTimeTillItem", kind_of<Int>},
    {"TAGame.PRI_TA:PartyLeader", kind_of<PartyLeader>},
    {"TAGame.PRI_TA:PawnType", kind_of<Byte>},
    {"TAGame.PRI_TA:PersistentCamera", kind_of<Ref>},
    {"TAGame.PRI_TA:PickupTimer", kind_of<Ref>},  // unseen
    {"TAGame.PRI_TA:PlayerHistoryKey", kind_of<PlayerHistoryKey>},
    {"TAGame.PRI_TA:PlayerHistoryValid", kind_of<Boolean>},
    {"TAGame.PRI_TA:PlayerStatus", kind_of<Byte>},  // unseen
    {"TAGame.PRI_TA:PossessionClears", kind_of<Int>},
    {"TAGame.PRI_TA:PossessionDenials", kind_of<Int>},
    {"TAGame.PRI_TA:PossessionSteals", kind_of<Int>},
    {"TAGame.PRI_TA:PowerUpsUsed", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:PrimaryTitle", kind_of<Title>},
    {"TAGame.PRI_TA:QuitSeverity", kind_of<Byte>},  // unseen
    {"TAGame.PRI_TA:RepStatTitles", kind_of<RepStatTitle>},
    {"TAGame.PRI_TA:ReplacingBotPRI", kind_of<Ref>},  // unseen
    {"TAGame.PRI_TA:ReplicatedGameEvent", kind_of<Ref>},
    {"TAGame.PRI_TA:ReplicatedWorstNetQualityBeyondLatency", kind_of<Byte>},
    {"TAGame.PRI_TA:RespawnTimeRemaining", kind_of<Int>},  // unseen
    {"TAGame.PRI_TA:SecondaryTitle", kind_of<Title>},
    {"TAGame.PRI_TA:SelfDemolitions", kind_of<Int>},
    {"TAGame.PRI_TA:SkillTier", kind_of<SkillTier>},
    {"TAGame.PRI_TA:SpectatorShortcut", kind_of<Int>},
    {"TAGame.PRI_TA:StayAsPartyVoteYes", kind_of<Ref>},  // unseen
    {"TAGame.PRI_TA:StayAsPartyVoter", kind_of<Ref>},  // unseen
    {"TAGame.PRI_TA:SteeringSensitivity", kind_of<Float>},
    {"TAGame.PRI_TA:TimeTillItem", kind_of<Int>},
    {"TAGame.PRI_TA:Title", kind_of<Int>},
    {"TAGame.PRI_TA:TotalGameTimePlayed", kind_of<Float>},
    {"TAGame.PRI_TA:TotalIdleTime", kind_of<Float>},
    {"TAGame.PRI_TA:TotalXP", kind_of<Int>},
    {"TAGame.PRI_TA:ViralItemActor", kind_of<Ref>},
    {"TAGame.PRI_TA:bAbleToStart", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bAnonymizeToOpponents", kind_of<Boolean>},
    {"TAGame.PRI_TA:bAnonymizeToTeammates", kind_of<Boolean>},
    {"TAGame.PRI_TA:bBusy", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bEligibleForHonorDuels", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bIdleBanned", kind_of<Boolean>},
    {"TAGame.PRI_TA:bIsDistracted", kind_of<Boolean>},
    {"TAGame.PRI_TA:bIsInSplitScreen", kind_of<Boolean>},
    {"TAGame.PRI_TA:bIssuedMaxChallenges", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bMatchAdmin", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bMatchMVP", kind_of<Boolean>},
    {"TAGame.PRI_TA:bOnlineLoadoutSet", kind_of<Boolean>},
    {"TAGame.PRI_TA:bOnlineLoadoutsSet", kind_of<Boolean>},
    {"TAGame.PRI_TA:bReady", kind_of<Boolean>},
    {"TAGame.PRI_TA:bReceivedAnonymizationSettings", kind_of<Boolean>},
    {"TAGame.PRI_TA:bStartVoteToForfeitDisabled", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bUsingBehindView", kind_of<Boolean>},
    {"TAGame.PRI_TA:bUsingFreecam", kind_of<Boolean>},  // unseen
    {"TAGame.PRI_TA:bUsingItems", kind_of<Boolean>},
    {"TAGame.PRI_TA:bUsingSecondaryCamera", kind_of<Boolean>},
    {"TAGame.PickupTimer_TA:MaxTimeTillItem", kind_of<Int>},
    {"TAGame.PickupTimer_TA:TimeTillItem", kind_of<Int>},
    {"TAGame.PlayerStart_Platform_TA:bActive", kind_of<Boolean>},
    {"TAGame.RBActor_TA:MaxAngularSpeed", kind_of<Float>},  // unseen
    {"TAGame.RBActor_TA:MaxLinearSpeed", kind_of<Float>},  // unseen
    {"TAGame.RBActor_TA:ReplicatedCollisionScale", kind_of<Float>},  // unseen
    {"TAGame.RBActor_TA:ReplicatedGravityScale", kind_of<Float>},  // unseen
    {"TAGame.RBActor_TA:ReplicatedRBState", kind_of<RigidBody>},
    {"TAGame.RBActor_TA:TeleportCounter", kind_of<Byte>},  // unseen
    {"TAGame.RBActor_TA:WeldedInfo", kind_of<Welded>},
    {"TAGame.RBActor_TA:bFrozen", kind_of<Boolean>},
    {"TAGame.RBActor_TA:bIgnoreSyncing", kind_of<Boolean>},
    {"TAGame.RBActor_TA:bReplayActor", kind_of<Boolean>},
    {"TAGame.RumblePickups_TA:AttachedPickup", kind_of<Ref>},
    {"TAGame.RumblePickups_TA:ConcurrentItemCount", kind_of<Int>},
    {"TAGame.RumblePickups_TA:PickupInfo", kind_of<PickupInfo>},
    {"TAGame.RumblePickups_TA:PreviewTimeSeconds", kind_of<Int>},  // unseen
    {"TAGame.SpecialPickup_BallFreeze_TA:RepOrigSpeed", kind_of<Float>},
    {"TAGame.SpecialPickup_BallVelcro_TA:AttachTime", kind_of<Float>},
    {"TAGame.SpecialPickup_BallVelcro_TA:BreakTime", kind_of<Float>},
    {"TAGame.SpecialPickup_BallVelcro_TA:bBroken", kind_of<Boolean>},
    {"TAGame.SpecialPickup_BallVelcro_TA:bHit", kind_of<Boolean>},
    {"TAGame.SpecialPickup_Football_TA:WeldedBall", kind_of<Ref>},
    {"TAGame.SpecialPickup_Rugby_TA:bBallWelded", kind_of<Boolean>},
    {"TAGame.SpecialPickup_TA:CooldownSeconds", kind_of<Int>},  // unseen
    {"TAGame.SpecialPickup_Targeted_TA:Targeted", kind_of<Ref>},
    {"TAGame.Stunlock_TA:Car", kind_of<Ref>},
    {"TAGame.Stunlock_TA:MashTime", kind_of<Float>},
    {"TAGame.Stunlock_TA:MaxStunTime", kind_of<Float>},
    {"TAGame.Stunlock_TA:StunTimeRemaining", kind_of<Float>},
    {"TAGame.Team_Soccar_TA:GameScore", kind_of<Int>},
    {"TAGame.Team_TA:ClubColors", kind_of<ClubColors>},
    {"TAGame.Team_TA:ClubID", kind_of<Int64>},
    {"TAGame.Team_TA:CustomTeamName", kind_of<Text>},
    {"TAGame.Team_TA:Difficulty", kind_of<Int>},
    {"TAGame.Team_TA:GameEvent", kind_of<Ref>},
    {"TAGame.Team_TA:LogoData", kind_of<LogoData>},
    {"TAGame.VehiclePickup_TA:NewReplicatedPickupData", kind_of<PickupNew>},
    {"TAGame.VehiclePickup_TA:ReplicatedPickupData", kind_of<Pickup>},
    {"TAGame.VehiclePickup_TA:RespawnDelayScale", kind_of<Float>},  // unseen
    {"TAGame.VehiclePickup_TA:bNoPickup", kind_of<Boolean>},
    {"TAGame.Vehicle_TA:InputRestriction", kind_of<Byte>},
    {"TAGame.Vehicle_TA:PMCAnimIdx", kind_of<Int>},  // unseen
    {"TAGame.Vehicle_TA:PodiumSpot", kind_of<Int>},  // unseen
    {"TAGame.Vehicle_TA:ReplicatedSteer", kind_of<Byte>},
    {"TAGame.Vehicle_TA:ReplicatedThrottle", kind_of<Byte>},
    {"TAGame.Vehicle_TA:bDriving", kind_of<Boolean>},
    {"TAGame.Vehicle_TA:bHasPostMatchCelebration", kind_of<Boolean>},
    {"TAGame.Vehicle_TA:bPodiumMode", kind_of<Boolean>},
    {"TAGame.Vehicle_TA:bReplicatedHandbrake", kind_of<Boolean>},
    {"TAGame.ViralItemActor_TA:ClientFXInfectedType", kind_of<Byte>},
    {"TAGame.ViralItemActor_TA:InfectedStatus", kind_of<Byte>},
    {"TAGame.VoteActor_TA:Counts", kind_of<VoteCounts>},
    {"TAGame.VoteActor_TA:TimeRemaining", kind_of<Int>},
    {"TAGame.VoteActor_TA:bFinished", kind_of<Boolean>},  // unseen
});
// clang-format on
static_assert(std::ranges::is_sorted(attributes, {}, &AttributeRow::name));

}  // namespace

std::span<const AttributeRow> attribute_table() {
  return attributes;
}

}  // namespace runback::rocket_league::wire
