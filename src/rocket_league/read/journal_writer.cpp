#include "rocket_league/read/journal_writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/game/balls.hpp"
#include "rocket_league/game/camera.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/read/accounts.hpp"
#include "rocket_league/read/unknown_facts.hpp"
#include "rocket_league/wire/decoder.hpp"

namespace runback::rocket_league {
namespace {

using Game = Journal::GameSignal;

/// For the records and controls of a new body, which soon has this many.
constexpr std::size_t first_room = 256;

bool is_boost_amount(Topic topic) {
  return topic == Topic::boost_with_grants || topic == Topic::boost_amount;
}

std::optional<int> number_of_team(std::string_view archetype) {
  if (archetype.ends_with('0')) return 0;
  return archetype.ends_with('1') ? std::optional(1) : std::nullopt;
}

Vec3 to_vec3(const wire::Vector& vector) {
  return {vector.x, vector.y, vector.z};
}

Journal::Index append_within(auto& list, std::size_t limit, std::string_view what) {
  if (list.size() >= limit) fail("the match has more than the limit of {} {}", limit, what);
  list.emplace_back();
  return static_cast<Journal::Index>(list.size() - 1);
}

}  // namespace

Journal write_journal(const wire::Container& container) {
  // The shares of the stream are those of real ones, rounded up. Room that stays unused is free.
  const std::size_t bytes = container.stream.size();
  Journal journal;
  const auto write = [&](const wire::Repairs& repairs) {
    journal = {.records = BodyRecords(container.version, bytes / 24)};
    journal.times.reserve(static_cast<std::size_t>(wire::frame_count(container)));
    journal.car_signals.reserve(bytes / 96);
    JournalWriter writer(container, journal);
    wire::decode(container, writer, repairs);
    writer.finish(repairs);
  };
  wire::with_repairs(container, write);
  return journal;
}

JournalWriter::JournalWriter(const wire::Container& container, Journal& journal)
    : container_(container),
      journal_(journal),
      scales_(container.version),
      roles_(container.objects.size()) {
  attributes_.reserve(container.objects.size());
  for (const wire::Text& object : container.objects) {
    const Topic topic = topic_of(object.ascii());
    attributes_.push_back({topic});
    journal.counts_boost_grants |= topic == Topic::boost_with_grants;
    journal.records_boost |= is_boost_amount(topic);
  }
}

void JournalWriter::finish(const wire::Repairs& repairs) {
  number_unknown_teams();
  take_damage_out_of_shots();
  for (Journal::Participant& participant : journal_.participants) {
    if (participant.team_actor != Journal::none)
      participant.team = journal_.teams[participant.team_actor];
  }
  for (const wire::Segment& run : missing_runs(repairs.segments))
    journal_.missing.push_back({run.first_frame, run.end_frame});
  journal_.warnings = repairs.warnings;
  if (repairs.guesses.empty()) return;
  std::vector<bool> was_sent;
  was_sent.reserve(attributes_.size());
  for (const Attribute& attribute : attributes_) was_sent.push_back(attribute.was_sent);
  journal_.unknown = find_unknown_facts(container_, repairs, was_sent, journal_.warnings);
}

/// Where the archetype does not give a team's number, its cars' paint does, or else the other team.
void JournalWriter::number_unknown_teams() {
  std::vector<std::optional<int>>& teams = journal_.teams;
  for (const Journal::Body& car : journal_.bodies) {
    const Index team =
        car.driver != Journal::none ? journal_.participants[car.driver].team_actor : Journal::none;
    if (team != Journal::none && !teams[team]) teams[team] = car.paint_team;
  }
  for (std::optional<int>& team : teams) {
    if (!team) team = std::ranges::count(teams, 0) > 0 ? 1 : 0;
  }
}

void JournalWriter::take_damage_out_of_shots() {
  std::ranges::sort(journal_.damage);
  std::erase_if(journal_.credits, [&](const Journal::Credit& credit) {
    return credit.type == EventType::shot &&
           std::ranges::binary_search(journal_.damage,
                                      Journal::Damage{credit.frame, credit.participant});
  });
}

void JournalWriter::on_spawn(const wire::Spawn& spawn) {
  const auto id = static_cast<std::size_t>(spawn.actor);
  if (spawn.restated) {
    actors_[id].restated = frame_;
    return;
  }
  if (id >= actors_.size()) actors_.resize(id + 1);
  on_delete(spawn.actor);

  const auto object = static_cast<Index>(spawn.object());
  const std::string_view archetype = container_.objects[object].ascii();
  std::optional<Role>& role = roles_[object];
  if (!role) {
    role = role_of(*spawn.layout->row);
    if (role == Role::item) journal_.items.push_back(archetype);
  }

  Actor& actor = actors_[id];
  actor = {.role = *role, .spawned = frame_};
  switch (actor.role) {
    case Role::ball:
    case Role::car: actor.index = add_body(spawn, archetype, actor.role == Role::ball); break;
    case Role::participant: actor.index = add_participant(spawn.actor); break;
    case Role::team:
      actor.index = static_cast<Index>(journal_.teams.size());
      journal_.teams.push_back(number_of_team(archetype));
      journal_.game_of_team.push_back(Journal::none);
      break;
    case Role::camera: actor.index = add_camera(Journal::none); break;
    case Role::pad: actor.index = object; break;
    case Role::game:
      actor.index = static_cast<Index>(journal_.games.size());
      journal_.games.push_back({{frame_, Journal::forever}, archetype});
      journal_.game_signals.push_back({frame_, Game::clock, 0, Journal::none, actor.index});
      break;
    default: break;
  }
  if (actor.role >= Role::car) {
    actor.part = static_cast<Index>(journal_.car_parts.size());
    journal_.car_parts.push_back({actor.index});
    if (actor.role == Role::car) journal_.car_parts.back().controls.reserve(first_room);
  }
}

void JournalWriter::on_delete(wire::ActorId id) {
  if (static_cast<std::size_t>(id) >= actors_.size()) return;
  const Actor actor = std::exchange(actors_[static_cast<std::size_t>(id)], {});
  if (actor.role == Role::ball || actor.role == Role::car) {
    int& end = journal_.bodies[actor.index].frames.end;
    end = std::min(end, frame_);
  } else if (actor.role == Role::game) {
    journal_.games[actor.index].frames.end = frame_;
  } else if (actor.role == Role::participant) {
    journal_.team_changes.push_back({frame_, actor.index, false});
  } else if (actor.role == Role::pad) {
    journal_.pad_changes.push_back({frame_, wire::ObjectId{actor.index}, false, Journal::none});
  }
}

void JournalWriter::on_missing(const wire::Segment& segment) {
  frame_ = segment.first_frame;
  for (std::uint32_t id = 0; id < actors_.size(); ++id) on_delete(wire::ActorId{id});
  journal_.game_signals.push_back({frame_, Game::missing, 0});
  journal_.times.resize(static_cast<std::size_t>(segment.end_frame));
  first_frame_ = segment.end_frame;
}

Journal::Index JournalWriter::add_body(const wire::Spawn& spawn, std::string_view archetype,
                                       bool is_ball) {
  const auto angle = [&](std::size_t i) {
    return static_cast<std::int16_t>(spawn.rotation.angles[i].value_or(0) << 8);
  };
  const Index index = append_within(journal_.bodies, limits::bodies, "cars and balls");
  Journal::Body& body = journal_.bodies[index];
  body.records.reserve(first_room);
  body.is_ball = is_ball;
  body.archetype = archetype;
  body.frames.first = frame_;
  body.spawn = {to_vec3(spawn.location), to_quaternion({angle(0), angle(1), angle(2)})};
  if (is_ball) body.type = &ball_of_archetype(archetype);
  if (archetype.ends_with("_Obstacle")) body.rank = std::numeric_limits<int>::max();
  return index;
}

Journal::Index JournalWriter::add_participant(wire::ActorId id) {
  const Index index = append_within(journal_.participants, limits::players, "players");
  journal_.participants[index].first_frame = frame_;
  journal_.participants[index].actor = static_cast<std::uint32_t>(id);
  return index;
}

/// Ball cam is off until the game says otherwise.
Journal::Index JournalWriter::add_camera(Index owner) {
  const auto camera = static_cast<Index>(journal_.cameras.size());
  journal_.cameras.push_back({owner});
  journal_.ball_cams.push_back({frame_, camera, false});
  return camera;
}

Journal::Index JournalWriter::index_of(wire::Ref ref, Role role) const {
  const auto id = static_cast<std::size_t>(ref.id);
  return ref.is_actor && id < actors_.size() && actors_[id].role == role ? actors_[id].index
                                                                         : Journal::none;
}

void JournalWriter::note(const Actor& actor, Topic topic, const wire::Ref& target) {
  if ((topic == Topic::driver && actor.role == Role::car) ||
      (topic == Topic::camera_owner && actor.role == Role::camera) ||
      (topic == Topic::team && actor.role == Role::participant) ||
      (topic == Topic::winner && actor.role == Role::game) ||
      (topic == Topic::game && (actor.role == Role::ball || actor.role == Role::team))) {
    links_.push_back({topic, actor.index, target, actor.role});
  } else if (topic == Topic::vehicle && actor.role >= Role::boost) {
    links_.push_back({topic, actor.part, target});
  }
}

void JournalWriter::note(const Actor& actor, const wire::CamSettings& sent) {
  const CameraSettings settings{sent.fov,   sent.distance,  sent.height,
                                sent.pitch, sent.stiffness, sent.swivel_speed};
  if (!is_plausible(settings)) return;
  if (actor.role == Role::camera) journal_.cameras[actor.index].settings = settings;
  if (actor.role == Role::participant) journal_.participants[actor.index].camera = settings;
}

void JournalWriter::note_team(Index participant, wire::Ref team) {
  const Index team_actor = index_of(team, Role::team);
  if (team_actor != Journal::none) journal_.participants[participant].team_actor = team_actor;
  if (team_actor != Journal::none || team.id < 0)
    journal_.team_changes.push_back({frame_, participant, team_actor != Journal::none});
}

// The game clears links when a car is wrecked or a player leaves, which changes nobody's identity.
void JournalWriter::resolve_links() {
  for (const Link& link : links_) {
    if (link.topic == Topic::team) {
      note_team(link.from, link.to);
    } else if (link.topic == Topic::winner) {
      journal_.game_signals.push_back(
          {frame_, Game::winner, 0, index_of(link.to, Role::team), link.from});
    } else if (link.topic == Topic::game) {
      Index& game = link.role == Role::ball ? journal_.bodies[link.from].game
                                            : journal_.game_of_team[link.from];
      if (game == Journal::none) game = index_of(link.to, Role::game);
    } else if (link.topic == Topic::camera_owner) {
      Index& owner = journal_.cameras[link.from].owner;
      if (owner == Journal::none) owner = index_of(link.to, Role::participant);
    } else if (link.topic == Topic::driver) {
      Index& driver = journal_.bodies[link.from].driver;
      if (driver == Journal::none) driver = index_of(link.to, Role::participant);
    } else {
      Index& car = journal_.car_parts[link.from].car;
      if (car == Journal::none) car = index_of(link.to, Role::car);
    }
  }
  links_.clear();
}

void JournalWriter::signal(const Actor& actor, CarSignal::Type type, double value) {
  if (actor.role >= Role::car) {
    journal_.car_signals.push_back({actor.part, {frame_, type, static_cast<float>(value)}});
  }
}

void JournalWriter::note_mutator(const Actor& actor, std::string_view name) {
  const Index ball = actor.role == Role::ball ? actor.index : Journal::none;
  journal_.settings.push_back({frame_, name, ball, actor.part});
}

void JournalWriter::note_number(Actor& actor, Topic topic, double value) {
  // Real files hold a few floats that are garbage. No count or setting of ours comes near this.
  if (!std::isfinite(value) || std::abs(value) > 1e6) return;
  if (actor.role >= Role::car) {
    note_car_number(actor, topic, value);
  } else if (actor.role == Role::ball) {
    note_ball_number(actor, topic, value);
  } else if (actor.role == Role::participant) {
    note_participant_number(actor, topic, static_cast<int>(value));
  } else {
    note_game_number(actor, topic, static_cast<int>(value));
  }
}

void JournalWriter::note_car_number(Actor& actor, Topic topic, double value) {
  const auto setting = [&](CarSignal::Type type, std::string_view mutator) {
    signal(actor, type, value);
    if (value > 0) note_mutator(actor, mutator);
  };
  switch (topic) {
    case Topic::active_counter:
      if (actor.role == Role::jump) signal(actor, CarSignal::jump_counter, value);
      if (actor.role == Role::double_jump) signal(actor, CarSignal::double_jump_counter, value);
      if (actor.role == Role::dodge) signal(actor, CarSignal::dodge_counter, value);
      break;
    case Topic::boost_amount: note_boost(actor, static_cast<int>(value), 0); break;
    case Topic::flip_resets: signal(actor, CarSignal::flip_resets, value); break;
    case Topic::unlimited_jumps: setting(CarSignal::unlimited_jumps, "unlimited jumps"); break;
    case Topic::unlimited_boost:
      setting(CarSignal::unlimited_boost, unlimited_boost_mutator);
      break;
    case Topic::no_boost: setting(CarSignal::no_boost, "no boost"); break;
    case Topic::recharge_rate: setting(CarSignal::recharge_rate, "recharging boost"); break;
    case Topic::recharge_delay: signal(actor, CarSignal::recharge_delay, value); break;
    case Topic::recharge_on_ground_only:
      signal(actor, CarSignal::recharge_on_ground_only, value);
      break;
    case Topic::boost_strength:
      if (value > 1) note_mutator(actor, "boost strength");
      break;
    default: break;
  }
}

void JournalWriter::note_ball_number(Actor& actor, Topic topic, double value) {
  Journal::Body& ball = journal_.bodies[actor.index];
  const auto whole = static_cast<int>(value);
  if (topic == Topic::hit_team) {
    const bool changed = std::exchange(actor.last_value, whole) != whole;
    if (changed && frame_ > actor.spawned && whole <= 1) {
      journal_.team_hits.push_back({frame_, actor.index, whole});
    }
  } else if (topic == Topic::ball_index) {
    ball.rank = std::max(ball.rank, whole);
  } else if (topic == Topic::ball_scale && value > 0 && value != 1) {
    ball.scale = static_cast<float>(value);
    note_mutator(actor, "ball size");
  } else if (topic == Topic::ball_physics && value != 1) {
    note_mutator(actor, "ball physics");
  }
}

void JournalWriter::note_participant_number(const Actor& actor, Topic topic, int value) {
  Journal::Participant& participant = journal_.participants[actor.index];
  const auto count = [&](EventType type) {
    constexpr int most_at_once = 8;
    int& counter = participant.counters[static_cast<std::size_t>(type)];
    // What a participant arrives with was earned before the recording saw it.
    const int rise = frame_ > participant.first_frame ? value - counter : 0;
    for (int i = 0; i < rise && rise <= most_at_once; ++i) {
      journal_.credits.push_back({frame_, actor.index, type});
    }
    counter = value;
  };
  switch (topic) {
    case Topic::bot: participant.bot |= value != 0; break;
    case Topic::history_valid: participant.has_history |= value != 0; break;
    case Topic::goals: count(EventType::goal); break;
    case Topic::assists: count(EventType::assist); break;
    case Topic::saves: count(EventType::save); break;
    case Topic::ball_cam:
      if (participant.own_camera == Journal::none) participant.own_camera = add_camera(actor.index);
      journal_.ball_cams.push_back({frame_, participant.own_camera, value != 0});
      break;
    case Topic::damage:
      if (value > std::exchange(participant.damage, value))
        journal_.damage.push_back({frame_, actor.index});
      break;
    case Topic::points: participant.score = value; break;
    case Topic::shots: count(EventType::shot); break;
    default: break;
  }
}

void JournalWriter::note_game_number(const Actor& actor, Topic topic, int value) {
  const auto log = [&](Game::Type type) {
    const Index game = actor.role == Role::game ? actor.index : Journal::none;
    journal_.game_signals.push_back({frame_, type, value, Journal::none, game});
  };
  switch (topic) {
    case Topic::clock: log(Game::clock); break;
    case Topic::overtime: log(Game::overtime); break;
    case Topic::forfeit: log(Game::forfeit); break;
    case Topic::state_name: log(Game::state_name); break;
    case Topic::state_index: log(Game::state_index); break;
    case Topic::score:
      if (actor.role == Role::team)
        journal_.game_signals.push_back({frame_, Game::score, value, actor.index});
      break;
    case Topic::ball_cam:
      if (actor.role == Role::camera)
        journal_.ball_cams.push_back({frame_, actor.index, value != 0});
      break;
    case Topic::playlist: journal_.playlist = value; break;
    default: break;
  }
}

// The amount is not sent while it drains, so a keyframe's repeat of it can be long out of date.
void JournalWriter::note_boost(Actor& actor, int amount, int grants) {
  if (actor.role != Role::boost) return;
  const int value = grants * 256 + amount;
  if (std::exchange(actor.last_value, value) == value && actor.restated == frame_) return;
  journal_.car_parts[actor.part].was_granted_boost |= grants > 0;
  signal(actor, CarSignal::boost_amount, amount);
}

void JournalWriter::note(Actor& actor, const wire::ReplicatedBoost& boost) {
  note_boost(actor, boost.amount, boost.grant_count);
}

void JournalWriter::note(const Actor& actor, Topic topic, const wire::Vector& vector) {
  if (topic != Topic::dodge_torque) return;
  constexpr double full_pitch = 224;
  constexpr double full_roll = 260;
  signal(actor, CarSignal::dodge_forward, vector.y / full_pitch);
  signal(actor, CarSignal::dodge_right, -vector.x / full_roll);
}

void JournalWriter::note(const Actor& actor, Topic topic, const wire::Text& text) {
  if (topic == Topic::player_name && actor.role == Role::participant) {
    journal_.participants[actor.index].name = text.utf8();
  } else if (topic == Topic::guid && journal_.guid.empty()) {
    journal_.guid = text.utf8();
  }
}

void JournalWriter::note(const Actor& actor, Topic topic, const wire::UniqueId& id) {
  if (topic != Topic::account || actor.role != Role::participant) return;
  std::string& account = journal_.participants[actor.index].account;
  if (account.empty()) account = account_of(id);
}

void JournalWriter::note(const Actor& actor, const wire::Loadout& loadout) {
  if (actor.role == Role::participant && loadout.products[0] != 0) {
    journal_.participants[actor.index].car_body = loadout.products[0];
  }
}

void JournalWriter::note(const Actor& actor, const wire::TeamPaint& paint) {
  if (actor.role == Role::car && paint.team <= 1)
    journal_.bodies[actor.index].paint_team = paint.team;
}

// A wreck lingers for seconds and is told of its demolition again and again.
void JournalWriter::note(const Actor& actor, const wire::Demolish& demolish) {
  if (actor.role != Role::car) return;
  int& end = journal_.bodies[actor.index].frames.end;
  if (end != Journal::forever) return;
  end = frame_;
  if (frame_ > actor.spawned) {
    journal_.demolitions.push_back({frame_, actor.index, index_of(demolish.attacker, Role::car)});
  }
}

void JournalWriter::note(const Actor& actor, const wire::Welded& welded) {
  if (actor.role != Role::car) return;
  journal_.welds.push_back({frame_, actor.index, index_of(welded.actor, Role::ball),
                            to_vec3(welded.offset) / scales_.location});
}

void JournalWriter::note(Actor& actor, const wire::Pickup& pickup) {
  note_pad(actor, pickup.instigator, pickup.picked_up ? 1 : 0, pickup.picked_up);
}

void JournalWriter::note(Actor& actor, const wire::PickupNew& pickup) {
  const bool taken = pickup.counter % 2 == 1 && pickup.counter != 255;
  note_pad(actor, pickup.instigator, pickup.counter, taken);
}

void JournalWriter::note_pad(Actor& actor, wire::Ref instigator, wire::Byte state, bool taken) {
  const std::int64_t value = std::int64_t{static_cast<wire::Word>(instigator.id)} * 256 + state;
  if (actor.role != Role::pad || std::exchange(actor.last_value, value) == value) return;
  const Index car =
      taken && frame_ > first_frame_ ? index_of(instigator, Role::car) : Journal::none;
  journal_.pad_changes.push_back({frame_, wire::ObjectId{actor.index}, taken, car});
}

}  // namespace runback::rocket_league
