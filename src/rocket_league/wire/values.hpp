// Every kind of value that an attribute can have, with the wire's own numbers.
//
// Each `layout` is the only description of its kind: ValueReader and ValueWriter both run it. `io`
// moves fields at their natural width, `io.bits` and `io.below` at another.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>

#include "core/format.hpp"
#include "rocket_league/wire/bit_reader.hpp"
#include "rocket_league/wire/stream_format.hpp"
#include "rocket_league/wire/text.hpp"

namespace runback::rocket_league::wire {

using Boolean = bool;
using Byte = std::uint8_t;
using Int = std::int32_t;
using Word = std::uint32_t;
using Int64 = std::uint64_t;
using Float = float;

/// A slot for a live actor. The game reuses it after the actor is deleted.
enum class ActorId : std::uint32_t {};

struct Vector {
  Int x = 0, y = 0, z = 0;
  /// Each component takes this many bits and two more. A writer that is given none, or too few,
  /// chooses as the game does.
  std::optional<Byte> size{};

  Int4 lanes() const { return Int4{x, y, z, z}; }
};

/// Pitch, yaw and roll, 256 to the turn. The game leaves out an angle of zero.
struct Rotation {
  std::array<std::optional<Byte>, 3> angles{};
  static void layout(auto& io, auto& self) { io(self.angles); }
};

/// An actor, or else an entry of the object table. -1 is neither.
struct Ref {
  bool is_actor = false;
  Int id = -1;
  static Ref to(ActorId actor) { return {true, static_cast<Int>(actor)}; }
  static void layout(auto& io, auto& self) { io(self.is_actor, self.id); }
};

struct StatEvent : Ref {};

struct RigidBody {
  bool sleeping = false;
  Vector location;
  std::uint64_t rotation = 0;  ///< packed as units.hpp describes
  Vector velocity;
  Vector angular_velocity;
  RUNBACK_INLINE static void layout(auto& io, auto& self) {
    io(self.sleeping, self.location);
    io.bits(self.rotation, io.format().rotation_bits);
    if (!self.sleeping) io(self.velocity, self.angular_velocity);
  }
};

struct Pickup {
  Ref instigator;
  bool picked_up = false;
  static void layout(auto& io, auto& self) { io(self.instigator, self.picked_up); }
};

struct PickupNew {
  Ref instigator;
  Byte counter = 0;  ///< odd for a pickup, 255 when the pad is back
  static void layout(auto& io, auto& self) { io(self.instigator, self.counter); }
};

struct ReplicatedBoost {
  Byte grant_count = 0;
  Byte amount = 0;
  std::array<Byte, 2> unused{};
  static void layout(auto& io, auto& self) { io(self.grant_count, self.amount, self.unused); }
};

struct CamSettings {
  Float fov = 0, height = 0, pitch = 0, distance = 0, stiffness = 0, swivel_speed = 0;
  Float transition_speed = 0;
  Float accel_rate = 0, decel_rate = 0, free_look_speed = 0;
  bool unconstrain_rotation = false, free_look_smoothing = false;
  static void layout(auto& io, auto& self) {
    io(self.fov, self.height, self.pitch, self.distance, self.stiffness, self.swivel_speed);
    if (io.format().since(868, 20)) io(self.transition_speed);
    if (io.format().since(868, 34)) {
      io(self.accel_rate, self.decel_rate, self.free_look_speed, self.unconstrain_rotation,
         self.free_look_smoothing);
    }
  }
};

struct TeamPaint {
  Byte team = 0, team_color = 0, custom_color = 0;
  Word team_finish = 0, custom_finish = 0;
  static void layout(auto& io, auto& self) {
    io(self.team, self.team_color, self.custom_color, self.team_finish, self.custom_finish);
  }
};

struct ClubColors {
  bool team_color_set = false;
  Byte team_color = 0;
  bool custom_color_set = false;
  Byte custom_color = 0;
  static void layout(auto& io, auto& self) {
    io(self.team_color_set, self.team_color, self.custom_color_set, self.custom_color);
  }
};

struct LogoData {
  Word logo = 0;
  bool swap_colors = false;
  static void layout(auto& io, auto& self) { io(self.logo, self.swap_colors); }
};

struct Demolish {
  Ref attacker, victim;
  Vector attacker_velocity, victim_velocity;
  static void layout(auto& io, auto& self) {
    io(self.attacker, self.victim, self.attacker_velocity, self.victim_velocity);
  }
};

struct DemolishFx {
  Ref effect;
  Demolish demolish;
  static void layout(auto& io, auto& self) { io(self.effect, self.demolish); }
};

struct DemolishExtended {
  Ref attacker_player, self_demolition_effect;
  bool self_demolition = false;
  Ref goal_explosion_owner;
  Demolish demolish;
  static void layout(auto& io, auto& self) {
    io(self.attacker_player, self.self_demolition_effect, self.self_demolition,
       self.goal_explosion_owner, self.demolish);
  }
};

struct Explosion {
  Ref goal;
  Vector location;
  static void layout(auto& io, auto& self) { io(self.goal, self.location); }
};

struct ExtendedExplosion {
  Explosion explosion;
  Ref scorer;
  static void layout(auto& io, auto& self) { io(self.explosion, self.scorer); }
};

struct ExplosionReactive {
  bool podium_explosion = false;
  Byte scorer_goal_number = 0;
  static void layout(auto& io, auto& self) { io(self.podium_explosion, self.scorer_goal_number); }
};

struct DemoSelection {
  Byte preference = 0, state = 0;
  Int percent_time_left = 0;
  Ref spawn_actor;
  Int spawn_index = 0;
  Vector location;
  Rotation rotation;
  static void layout(auto& io, auto& self) {
    io(self.preference, self.state, self.percent_time_left, self.spawn_actor, self.spawn_index,
       self.location, self.rotation);
  }
};

struct AppliedDamage {
  Byte id = 0;
  Vector location;
  Int damage_index = 0, total_damage = 0;
  static void layout(auto& io, auto& self) {
    io(self.id, self.location, self.damage_index, self.total_damage);
  }
};

struct DamageState {
  Byte state = 0;
  Ref causer;
  Vector location;
  bool direct = false, immediate = false;
  static void layout(auto& io, auto& self) {
    io(self.state, self.causer, self.location, self.direct, self.immediate);
  }
};

struct Welded {
  Ref actor;
  Vector offset;
  Float mass = 0;
  Rotation rotation;
  static void layout(auto& io, auto& self) {
    io(self.actor, self.offset, self.mass, self.rotation);
  }
};

struct Impulse {
  Int compressed_rotation = 0;
  Float speed = 0;
  static void layout(auto& io, auto& self) { io(self.compressed_rotation, self.speed); }
};

struct PickupInfo {
  std::array<Ref, 3> available;
  bool items_are_preview = false;
  static void layout(auto& io, auto& self) { io(self.available, self.items_are_preview); }
};

struct MusicStinger {
  Ref cue;
  Byte trigger = 0;
  static void layout(auto& io, auto& self) { io(self.cue, self.trigger); }
};

struct Title {
  Ref category, title;
  Int points = 0, stat_count = 0;
  Ref member;
  static void layout(auto& io, auto& self) {
    io(self.category, self.title, self.points, self.stat_count, self.member);
  }
};

struct RepStatTitle {
  bool unknown = false;
  Text name;
  Ref stat;
  Word value = 0;
  static void layout(auto& io, auto& self) { io(self.unknown, self.name, self.stat, self.value); }
};

struct SkillTier {
  Byte tier = 0;
  bool replicated = false;
  static void layout(auto& io, auto& self) { io(self.tier, self.replicated); }
};

struct PlayerHistoryKey {
  Byte element = 0, value = 0;
  static void layout(auto& io, auto& self) {
    io.bits(self.element, 6);
    io(self.value);
  }
};

struct GameMode {
  Byte mode = 0;
  static void layout(auto& io, auto& self) { io.bits(self.mode, io.format().enum_bits()); }
};

struct GameServerId {
  Text text;
  Int64 number = 0;
  static void layout(auto& io, auto& self) {
    io.format().server_id_is_text ? io(self.text) : io(self.number);
  }
};

struct PrivateMatch {
  Text game_tags;
  Int map = 0;
  Word max_players = 0;
  Text server_name, password;
  bool is_public = false;
  static void layout(auto& io, auto& self) {
    io(self.game_tags, self.map, self.max_players, self.server_name, self.password, self.is_public);
  }
};

struct UniqueId {
  enum Platform : Byte {
    none = 0,
    steam = 1,
    playstation = 2,
    xbox = 4,
    qq = 5,
    old_switch = 6,
    psynet = 7,
    epic = 11
  };

  Byte platform = none;
  Int64 number = 0;
  Text epic_id{};
  std::array<Byte, 16> playstation_name{};
  std::array<Int64, 3> opaque{};
  Byte split_screen_index = 0;

  bool operator==(const UniqueId&) const = default;

  static void layout(auto& io, auto& self) {
    io(self.platform);
    const Int net = io.format().version.net;
    switch (self.platform) {
      case none: return;
      case steam:
      case xbox:
      case qq: io(self.number); break;
      case playstation:
        io(self.playstation_name, self.opaque[0], self.opaque[1]);
        if (net >= 1) io(self.number);
        break;
      case old_switch: io(self.number, self.opaque); break;
      case psynet: net < 10 ? io(self.number, self.opaque) : io(self.number); break;
      case epic: io(self.epic_id); break;
      default: fail("a player id is of the unknown platform {}", self.platform);
    }
    io(self.split_screen_index);
  }
};

struct PartyLeader : UniqueId {};

struct HonorDuelChallenge {
  UniqueId challenger, defender;
  static void layout(auto& io, auto& self) { io(self.challenger, self.defender); }
};

struct Reservation {
  Byte element = 0;
  UniqueId player;
  Text name;
  Byte status = 0;
  static void layout(auto& io, auto& self) {
    io.bits(self.element, 3);
    io(self.player, self.name);
    io.bits(self.status, io.format().enum_bits());
  }
};

struct Loadout {
  Byte version = 0;
  std::array<Word, 16> products{};  ///< the car's body comes first

  std::size_t product_count() const {
    if (version >= 22) return 16;
    if (version >= 19) return 13;
    if (version >= 17) return 12;
    if (version >= 16) return 11;
    return version >= 11 ? 8 : 7;
  }

  static void layout(auto& io, auto& self) {
    io(self.version);
    for (auto& product : std::span(self.products).first(self.product_count())) io(product);
  }
};

struct TeamLoadout {
  Loadout blue, orange;
  static void layout(auto& io, auto& self) { io(self.blue, self.orange); }
};

struct ProductAttribute {
  Ref type;
  bool has_color = false;
  Word value = 0;
  Word certified_stat = 0;
  Text title{};

  static void layout(auto& io, auto& self) {
    io(self.type);
    switch (io.format().product_form(self.type.id)) {
      case ProductForm::color: io(self.value); break;
      case ProductForm::optional_color:
        io(self.has_color);
        if (self.has_color) io.bits(self.value, 31);
        break;
      case ProductForm::number: io.bits(self.value, 31); break;
      case ProductForm::small_number: io.below(self.value, Bound(14)); break;
      case ProductForm::title: io(self.title); break;
      case ProductForm::certified:
        io.bits(self.certified_stat, 31);
        io(self.value);
        break;
      case ProductForm::empty: break;
    }
  }
};

struct LoadoutOnline {
  std::span<const std::span<const ProductAttribute>> slots;
  static void layout(auto& io, auto& self) { io(self.slots); }
};

struct LoadoutsOnline {
  LoadoutOnline blue, orange;
  bool loadout_set = false, deprecated = false;
  static void layout(auto& io, auto& self) {
    io(self.blue, self.orange, self.loadout_set, self.deprecated);
  }
};

struct VoteCounts {
  std::array<Int, 3> counts{};
  static void layout(auto& io, auto& self) { io(self.counts); }
};

/// The first alternative stands for an attribute whose kind nobody knows.
using Value =
    std::variant<std::monostate, RigidBody, Byte, Boolean, Ref, Int, Float, Int64, Text, Vector,
                 Rotation, StatEvent, Pickup, PickupNew, ReplicatedBoost, CamSettings, TeamPaint,
                 ClubColors, LogoData, Demolish, DemolishFx, DemolishExtended, Explosion,
                 ExtendedExplosion, ExplosionReactive, DemoSelection, AppliedDamage, DamageState,
                 Welded, Impulse, PickupInfo, MusicStinger, Title, RepStatTitle, SkillTier,
                 PlayerHistoryKey, GameMode, GameServerId, PrivateMatch, UniqueId, PartyLeader,
                 HonorDuelChallenge, Reservation, Loadout, TeamLoadout, LoadoutOnline,
                 LoadoutsOnline, VoteCounts>;

/// An index into the alternatives of Value.
enum class Kind : std::uint8_t {};

template <class T>
constexpr Kind kind_of = static_cast<Kind>(Value(std::in_place_type<T>).index());
constexpr Kind unknown_kind = kind_of<std::monostate>;
// Named here, because GCC 14 fails on a kind_of whose first use is a comparison inside a template.
constexpr Kind rigid_body_kind = kind_of<RigidBody>;
constexpr Kind byte_kind = kind_of<Byte>;

}  // namespace runback::rocket_league::wire
