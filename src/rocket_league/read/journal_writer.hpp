#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rocket_league/read/journal.hpp"
#include "rocket_league/read/topics.hpp"
#include "rocket_league/wire/records.hpp"
#include "rocket_league/wire/repairs.hpp"
#include "rocket_league/wire/units.hpp"

namespace runback::rocket_league {

/// The decoder's handler that keeps the journal. The calls that make up most of a stream are
/// defined here, to be inlined into the decoder's loop.
class JournalWriter : public wire::Handler {
 public:
  JournalWriter(const wire::Container& container, Journal& journal);

  /// After the last frame.
  void finish(const wire::Repairs& repairs);

  void on_frame(const wire::Frame& frame) {
    frame_ = frame.number;
    journal_.times.push_back(frame.time);
  }
  void on_spawn(const wire::Spawn& spawn);
  void on_delete(wire::ActorId id);
  void on_missing(const wire::Segment& segment);
  void on_frame_end() {
    if (!links_.empty()) resolve_links();
  }

  template <class T>
  RUNBACK_INLINE void on_value(const wire::Update& update, const T& value) {
    Actor& actor = actors_[static_cast<std::size_t>(update.actor)];
    Attribute& attribute = attributes_[static_cast<std::size_t>(update.attribute)];
    attribute.was_sent = true;
    const Topic topic = attribute.topic;
    if constexpr (std::is_same_v<T, wire::Byte> || std::is_same_v<T, wire::Boolean>) {
      if (topic == Topic::ignored) return;
      if (is_control(topic, actor.role)) [[likely]] {
        // The two enumerations list these in the same order, which saves unpredictable branches.
        const int type = static_cast<int>(topic) - static_cast<int>(Topic::throttle);
        journal_.car_parts[actor.part].controls.push_back(
            {frame_, static_cast<Control::Type>(type), value});
      } else {
        note_number(actor, topic, value);
      }
    } else if constexpr (std::is_same_v<T, wire::Int> || std::is_same_v<T, wire::Float>) {
      if (topic != Topic::ignored) note_number(actor, topic, value);
    } else if constexpr (requires { note(actor, topic, value); }) {
      note(actor, topic, value);
    } else if constexpr (requires { note(actor, value); }) {
      note(actor, value);
    }
  }

 private:
  using Index = Journal::Index;

  /// What a body's last record was, to recognise its repeat.
  struct Pose {
    Int4 location{};
    std::uint64_t rotation = ~std::uint64_t{0};
    bool sleeping = false;

    bool operator==(const Pose& other) const {
      return rotation == other.rotation && sleeping == other.sleeping &&
             location[0] == other.location[0] && location[1] == other.location[1] &&
             location[2] == other.location[2];
    }
  };

  /// The instance that an actor id stands for at present.
  struct alignas(64) Actor {
    Role role = Role::other;
    Index index =
        Journal::none;  // of its body, participant, game, team or camera; a pad's object id
    Index part = Journal::none;
    int spawned = 0;
    int restated = -1;
    std::int64_t last_value = -1;  // of the one attribute for which its role needs a memory
    Pose last_pose;
  };

  struct Attribute {
    Topic topic = Topic::ignored;
    bool was_sent = false;
  };

  /// A reference waits for the frame's end, as its target may spawn later in the same frame.
  struct Link {
    Topic topic;
    Index from;
    wire::Ref to;
    Role role = Role::other;  ///< of `from`, where the topic does not say
  };

  RUNBACK_INLINE static bool is_control(Topic topic, Role role) {
    return topic <= Topic::active_counter &&
           role == (topic == Topic::active_counter ? Role::boost : Role::car);
  }

  RUNBACK_INLINE void note(Actor& actor, const wire::RigidBody& body) {
    if (actor.role != Role::car && actor.role != Role::ball) return;
    const Pose pose{body.location.lanes(), body.rotation, body.sleeping};
    if (pose == actor.last_pose) return;  // a keyframe's repeat, not a new measurement
    actor.last_pose = pose;
    journal_.bodies[actor.index].records.push_back(journal_.records.add(frame_, body));
  }

  void signal(const Actor& actor, CarSignal::Type type, double value);
  void note_number(Actor& actor, Topic topic, double value);
  void note_car_number(Actor& actor, Topic topic, double value);
  void note_ball_number(Actor& actor, Topic topic, double value);
  void note_participant_number(const Actor& actor, Topic topic, int value);
  void note_game_number(const Actor& actor, Topic topic, int value);
  void note_boost(Actor& actor, int amount, int grants);
  void note_pad(Actor& actor, wire::Ref instigator, wire::Byte state, bool taken);
  void note_mutator(const Actor& actor, std::string_view name);

  void note(const Actor& actor, Topic topic, const wire::Ref& target);
  void note(const Actor& actor, Topic topic, const wire::Text& text);
  void note(const Actor& actor, Topic topic, const wire::UniqueId& id);
  void note(const Actor& actor, Topic topic, const wire::Vector& vector);
  void note(Actor& actor, const wire::ReplicatedBoost& boost);
  void note(Actor& actor, const wire::Pickup& pickup);
  void note(Actor& actor, const wire::PickupNew& pickup);
  void note(const Actor& actor, const wire::Demolish& demolish);
  void note(const Actor& actor, const wire::DemolishFx& value) { note(actor, value.demolish); }
  void note(const Actor& actor, const wire::DemolishExtended& value) {
    note(actor, value.demolish);
  }
  void note(const Actor& actor, const wire::CamSettings& sent);
  void note(const Actor& actor, const wire::Welded& welded);
  void note(const Actor& actor, const wire::TeamPaint& paint);
  void note(const Actor& actor, const wire::Loadout& loadout);
  void note(const Actor& actor, const wire::TeamLoadout& loadouts) { note(actor, loadouts.blue); }

  Index add_body(const wire::Spawn& spawn, std::string_view archetype, bool is_ball);
  Index add_participant(wire::ActorId id);
  Index add_camera(Index owner);
  void note_team(Index participant, wire::Ref team);
  void number_unknown_teams();
  void take_damage_out_of_shots();
  void resolve_links();
  /// The index of the actor that `ref` names, if it has this role.
  Index index_of(wire::Ref ref, Role role) const;

  const wire::Container& container_;
  Journal& journal_;
  wire::Scales scales_;
  std::vector<Attribute> attributes_;       // by object id
  std::vector<std::optional<Role>> roles_;  // by object id
  std::vector<Actor> actors_;               // by actor id
  std::vector<Link> links_;
  int frame_ = 0;
  int first_frame_ = 0;  // since the start, or since missing frames
};

}  // namespace runback::rocket_league
