#include "rocket_league/dump/attributes.hpp"

#include <algorithm>

#include "core/only_if.hpp"
#include "core/text.hpp"
#include "rocket_league/dump/body.hpp"
#include "rocket_league/wire/value_writer.hpp"

namespace runback::rocket_league::dump {
namespace {

using namespace wire;

// clang-format off
class AttributeWriter {
 public:
  AttributeWriter(Output& out, const StreamFormat& format) : out_(out), format_(format) {}

  void operator()(std::monostate /*guessed*/) { out_(R"("Unknown":null)"); }
  void operator()(const RigidBody& v) { write_body(out_, format_, v); }
  void operator()(Boolean v) { out_(R"("Boolean":)", v); }
  void operator()(Byte v) { out_(R"("Byte":)", v); }
  void operator()(Int v) { out_(R"("Int":)", v); }
  void operator()(Float v) { out_(R"("Float":)", v); }
  void operator()(Int64 v) { out_(R"("Int64":)", Quoted<std::int64_t>{static_cast<std::int64_t>(v)}); }
  void operator()(const Text& v) { out_(R"("String":)", v); }
  void operator()(const Vector& v) { out_(R"("Location":)", v); }
  void operator()(const Ref& v) { out_(R"("ActiveActor":)"); actor(v); }
  void operator()(const Rotation& v) { out_(R"("Rotation":)"); write_rotation(out_, v); }
  void operator()(const StatEvent& v) { out_(R"("StatEvent":{"unknown1":)", v.is_actor, R"(,"object_id":)", v.id, "}"); }
  void operator()(const GameMode& v) { out_(R"("GameMode":[)", format_.enum_bits(), ",", v.mode, "]"); }
  void operator()(const PlayerHistoryKey& v) { out_(R"("PlayerHistoryKey":)", v.element | v.value << 6); }
  void operator()(const UniqueId& v) { out_(R"("UniqueId":)"); id(v); }
  void operator()(const PartyLeader& v) { out_(R"("PartyLeader":)"); id(v); }
  void operator()(const Loadout& v) { out_(R"("Loadout":)"); loadout(v); }
  void operator()(const LoadoutOnline& v) { out_(R"("LoadoutOnline":)"); online(v); }
  void operator()(const Demolish& v) { out_(R"("Demolish":{)"); demolition(v); }
  void operator()(const Explosion& v) { out_(R"("Explosion":)"); explosion(v); }
  void operator()(const LogoData& v) { out_(R"("LogoData":{"logo_id":)", v.logo, R"(,"swap_colors":)", v.swap_colors, "}"); }
  void operator()(const Impulse& v) { out_(R"("Impulse":{"compressed_rotation":)", v.compressed_rotation, R"(,"speed":)", v.speed, "}"); }
  void operator()(const ExplosionReactive& v) { out_(R"("FlaggedByte":[)", v.podium_explosion, ",", v.scorer_goal_number, "]"); }
  void operator()(const SkillTier& v) { out_(R"("FlaggedByte":[)", v.tier % 2 == 1, ",", v.tier / 2 + (v.replicated ? 128 : 0), "]"); }
  void operator()(const VoteCounts& v) { out_(R"("VoteCounts":)"); numbers(v.counts); }

  // boxcars takes the first bits of an absent id for the state; frames.cpp has the rest of that.
  void operator()(const Pickup& v) {
    out_(R"("Pickup":{"instigator":)", only_if(v.instigator.is_actor, v.instigator.id), R"(,"picked_up":)", v.picked_up || !v.instigator.is_actor, "}");
  }
  void operator()(const PickupNew& v) {
    out_(R"("PickupNew":{"instigator":)", only_if(v.instigator.is_actor, v.instigator.id), R"(,"picked_up":)", v.instigator.is_actor ? v.counter : 255, "}");
  }

  void operator()(const GameServerId& v) {
    format_.server_id_is_text ? (*this)(v.text) : out_(R"("QWord":)", Quoted<Int64>{v.number});
  }
  void operator()(const ReplicatedBoost& v) {
    out_(R"("ReplicatedBoost":{"grant_count":)", v.grant_count, R"(,"boost_amount":)", v.amount, R"(,"unused1":)", v.unused[0], R"(,"unused2":)", v.unused[1], "}");
  }
  void operator()(const CamSettings& v) {
    out_(R"("CamSettings":{"fov":)", v.fov, R"(,"height":)", v.height, R"(,"angle":)", v.pitch, R"(,"distance":)", v.distance,
         R"(,"stiffness":)", v.stiffness, R"(,"swivel":)", v.swivel_speed, R"(,"transition":)", only_if(format_.since(868, 20), v.transition_speed));
    if (format_.since(868, 34)) {
      out_(R"(,"camera_accel_rate":)", v.accel_rate, R"(,"camera_decel_rate":)", v.decel_rate, R"(,"free_look_speed":)", v.free_look_speed,
           R"(,"unconstrain_rotation":)", v.unconstrain_rotation, R"(,"free_look_smoothing":)", v.free_look_smoothing);
    }
    out_("}");
  }
  void operator()(const TeamPaint& v) {
    out_(R"("TeamPaint":{"team":)", v.team, R"(,"primary_color":)", v.team_color, R"(,"accent_color":)", v.custom_color,
         R"(,"primary_finish":)", v.team_finish, R"(,"accent_finish":)", v.custom_finish, "}");
  }
  void operator()(const ClubColors& v) {
    out_(R"("ClubColors":{"blue_flag":)", v.team_color_set, R"(,"blue_color":)", v.team_color,
         R"(,"orange_flag":)", v.custom_color_set, R"(,"orange_color":)", v.custom_color, "}");
  }
  void operator()(const DemolishFx& v) {
    out_(R"("DemolishFx":{"custom_demo_flag":)", v.effect.is_actor, R"(,"custom_demo_id":)", v.effect.id, ",");
    demolition(v.demolish);
  }
  void operator()(const DemolishExtended& v) {
    out_(R"("DemolishExtended":{"attacker_pri":)"); actor(v.attacker_player);
    out_(R"(,"self_demo":)"); actor(v.self_demolition_effect);
    out_(R"(,"self_demolish":)", v.self_demolition, R"(,"goal_explosion_owner":)"); actor(v.goal_explosion_owner);
    out_(R"(,"attacker":)"); actor(v.demolish.attacker);
    out_(R"(,"victim":)"); actor(v.demolish.victim);
    out_(R"(,"attacker_velocity":)", v.demolish.attacker_velocity, R"(,"victim_velocity":)", v.demolish.victim_velocity, "}");
  }
  void operator()(const ExtendedExplosion& v) {
    out_(R"("ExtendedExplosion":{"explosion":)"); explosion(v.explosion);
    out_(R"(,"unknown1":)", v.scorer.is_actor, R"(,"secondary_actor":)", v.scorer.id, "}");
  }
  // No boxcars has this one, so the names are ours.
  void operator()(const DemoSelection& v) {
    out_(R"("DemoSelection":{"preference":)", v.preference, R"(,"state":)", v.state, R"(,"percent_time_left":)", v.percent_time_left, R"(,"spawn_actor":)");
    actor(v.spawn_actor);
    out_(R"(,"spawn_index":)", v.spawn_index, R"(,"location":)", v.location, R"(,"rotation":)"); write_rotation(out_, v.rotation);
    out_("}");
  }
  void operator()(const AppliedDamage& v) {
    out_(R"("AppliedDamage":{"id":)", v.id, R"(,"position":)", v.location, R"(,"damage_index":)", v.damage_index, R"(,"total_damage":)", v.total_damage, "}");
  }
  void operator()(const DamageState& v) {
    out_(R"("DamageState":{"tile_state":)", v.state, R"(,"damaged":)", v.causer.is_actor, R"(,"offender":)", v.causer.id,
         R"(,"ball_position":)", v.location, R"(,"direct_hit":)", v.direct, R"(,"unknown1":)", v.immediate, "}");
  }
  void operator()(const Welded& v) {
    out_(R"("Welded":{"active":)", v.actor.is_actor, R"(,"actor":)", v.actor.id, R"(,"offset":)", v.offset, R"(,"mass":)", v.mass, R"(,"rotation":)");
    write_rotation(out_, v.rotation);
    out_("}");
  }
  void operator()(const PickupInfo& v) {
    out_(R"("PickupInfo":{"available_pickups":)"); out_.list(v.available, [&](const Ref& ref) { actor(ref); });
    out_(R"(,"items_are_preview":)", v.items_are_preview, "}");
  }
  void operator()(const MusicStinger& v) {
    out_(R"("MusicStinger":{"flag":)", v.cue.is_actor, R"(,"cue":)", static_cast<Word>(v.cue.id), R"(,"trigger":)", v.trigger, "}");
  }
  // boxcars cuts the bits without regard to the fields.
  void operator()(const Title& v) {
    BitWriter written;
    write_value(written, v, format_);
    const Buffer bytes = written.bytes();
    BitReader bits(bytes);
    out_(R"("Title":)");
    out_.list(std::array{1U, 1U, 32U, 32U, 32U, 32U, 32U, 1U}, [&](unsigned width) { width == 1 ? out_(bits.flag()) : out_(bits.take(width)); });
  }
  void operator()(const RepStatTitle& v) {
    out_(R"("RepStatTitle":{"unknown":)", v.unknown, R"(,"name":)", v.name, R"(,"unknown2":)", v.stat.is_actor,
         R"(,"index":)", static_cast<Word>(v.stat.id), R"(,"value":)", v.value, "}");
  }
  void operator()(const PrivateMatch& v) {
    out_(R"("PrivateMatch":{"mutators":)", v.game_tags, R"(,"joinable_by":)", static_cast<Word>(v.map), R"(,"max_players":)", v.max_players,
         R"(,"game_name":)", v.server_name, R"(,"password":)", v.password, R"(,"flag":)", v.is_public, "}");
  }
  void operator()(const HonorDuelChallenge& v) {
    out_(R"("HonorDuelChallenge":{"challenger":)"); id(v.challenger);
    out_(R"(,"defender":)"); id(v.defender);
    out_("}");
  }
  void operator()(const Reservation& v) {
    out_(R"("Reservation":{"number":)", v.element, R"(,"unique_id":)");
    const bool has_platform = v.player.platform != UniqueId::none;
    // Without one, boxcars takes the name's length for an id.
    has_platform ? id(v.player) : out_(R"({"system_id":0,"remote_id":{"SplitScreen":)", v.name.length_field(), R"(},"local_id":0})");
    has_platform || !v.name.units.empty() ? out_(R"(,"name":)", v.name) : out_(R"(,"name":null)");
    out_(R"(,"unknown1":)", (v.status & 1) != 0, R"(,"unknown2":)", (v.status & 2) != 0, R"(,"unknown3":)", only_if(format_.since(868, 12), v.status >> 2), "}");
  }
  void operator()(const TeamLoadout& v) {
    out_(R"("TeamLoadout":{"blue":)"); loadout(v.blue);
    out_(R"(,"orange":)"); loadout(v.orange);
    out_("}");
  }
  void operator()(const LoadoutsOnline& v) {
    out_(R"("LoadoutsOnline":{"blue":)"); online(v.blue);
    out_(R"(,"orange":)"); online(v.orange);
    out_(R"(,"unknown1":)", v.loadout_set, R"(,"unknown2":)", v.deprecated, "}");
  }

 private:
  void numbers(const auto& values) { out_.list(values, [&](auto number) { out_(number); }); }
  void actor(const Ref& ref) { out_(R"({"active":)", ref.is_actor, R"(,"actor":)", ref.id, "}"); }
  void explosion(const Explosion& v) { out_(R"({"flag":)", v.goal.is_actor, R"(,"actor":)", v.goal.id, R"(,"location":)", v.location, "}"); }
  void demolition(const Demolish& v) {
    out_(R"("attacker_flag":)", v.attacker.is_actor, R"(,"attacker":)", v.attacker.id, R"(,"victim_flag":)", v.victim.is_actor, R"(,"victim":)", v.victim.id,
         R"(,"attack_velocity":)", v.attacker_velocity, R"(,"victim_velocity":)", v.victim_velocity, "}");
  }

  void loadout(const Loadout& v) {
    constexpr std::array names{"body", "decal", "wheels", "rocket_trail", "antenna", "topper", "unknown1", "unknown2",
                               "engine_audio", "trail", "goal_explosion", "banner", "product_id"};
    out_(R"({"version":)", v.version);
    for (std::size_t i = 0; i < names.size(); ++i) out_(",\"", Raw{names[i]}, "\":", only_if(i < v.product_count(), v.products[i]));
    out_("}");
  }

  void online(const LoadoutOnline& v) {
    out_.list(v.slots, [&](const auto& slot) {
      out_.list(slot, [&](const ProductAttribute& attribute) {
        out_(R"({"unknown":)", attribute.type.is_actor, R"(,"object_ind":)", attribute.type.id, R"(,"value":)");
        product_value(attribute);
        out_("}");
      });
    });
  }

  void product_value(const ProductAttribute& v) {
    const ProductForm form = format_.product_form(v.type.id);
    const Raw age{form == ProductForm::small_number ? "Old" : "New"};
    switch (form) {
      case ProductForm::empty: return out_(R"("Absent")");
      case ProductForm::color: return out_(R"({"NewColor":)", v.value, "}");
      case ProductForm::optional_color: return v.has_color ? out_(R"({"OldColor":)", v.value, "}") : out_(R"("NoColor")");
      case ProductForm::title: return out_(R"({"Title":)", v.title, "}");
      case ProductForm::certified: return out_(R"({"Certified":{"stat":)", v.certified_stat, R"(,"value":)", v.value, "}}");
      default: break;
    }
    const std::string_view name = format_.objects[static_cast<std::size_t>(v.type.id)].ascii();
    if (name.ends_with("SpecialEdition_TA")) return out_(R"({"SpecialEdition":)", v.value, "}");
    out_("{\"", age, Raw{name.ends_with("Painted_TA") ? "Paint" : "TeamEdition"}, "\":", v.value, "}");
  }

  void id(const UniqueId& v) {
    if (v.platform == UniqueId::none) return out_("null");
    out_(R"({"system_id":)", v.platform, R"(,"remote_id":{)");
    remote_id(v);
    out_(R"(},"local_id":)", v.split_screen_index, "}");
  }

  void remote_id(const UniqueId& v) {
    const Quoted<Int64> number{v.number};
    const Int net = format_.version.net;
    std::size_t opaque_bytes = 24;
    switch (v.platform) {
      case UniqueId::steam: return out_(R"("Steam":)", number);
      case UniqueId::xbox: return out_(R"("Xbox":)", number);
      case UniqueId::qq: return out_(R"("QQ":)", number);
      case UniqueId::epic: return out_(R"("Epic":)", v.epic_id);
      case UniqueId::old_switch: out_(R"("Switch":{"online_id":)", number); break;
      case UniqueId::psynet:
        out_(R"("PsyNet":{"online_id":)", number);
        if (net >= 10) opaque_bytes = 0;
        break;
      default: {
        const std::string name(v.playstation_name.begin(), std::ranges::find(v.playstation_name, 0));
        out_(R"("PlayStation":{"online_id":)", net >= 1 ? number : Quoted<Int64>{v.opaque[1]}, R"(,"name":)", windows_1252_to_utf8(name));
        opaque_bytes = net >= 1 ? 16 : 8;
      }
    }
    const auto bytes = std::bit_cast<std::array<Byte, 24>>(v.opaque);
    out_(R"(,"unknown1":)"); numbers(std::span(bytes).first(opaque_bytes));
    out_("}");
  }

  Output& out_;
  const StreamFormat& format_;
};
// clang-format on

}  // namespace

void write_attribute(Output& out, const StreamFormat& format, const Value& value) {
  std::visit(AttributeWriter(out, format), value);
}

void write_rotation(Output& out, const Rotation& rotation) {
  const auto angle = [&](std::size_t index) {
    const std::optional<Byte> byte = rotation.angles[index];
    return only_if(byte.has_value(), static_cast<std::int8_t>(byte.value_or(0)));
  };
  out(R"({"yaw":)", angle(0), R"(,"pitch":)", angle(1), R"(,"roll":)", angle(2), "}");
}

}  // namespace runback::rocket_league::dump
