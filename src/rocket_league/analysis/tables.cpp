#include "rocket_league/analysis/tables.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "rocket_league/analysis/fields.hpp"
#include "rocket_league/analysis/play_tables.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/motion/motion.hpp"
#include "rocket_league/play/play.hpp"

namespace runback::rocket_league {
namespace {

void describe_sample(const Sample& sample, auto& put) {
  put("frame", sample.frame);
  put("time", sample.time);
}

struct BodyRow : TimedBody {
  Sample sample;

  void describe(Facts unknown, auto& put) const {
    const auto put_known = [&](std::string_view name, auto value) {
      put(name, unknown.unless_needs(Fact::motion, value));
    };
    describe_body(body, put_known);
    put_known("pitch", int{rotator.pitch});
    put_known("yaw", int{rotator.yaw});
    put_known("roll", int{rotator.roll});
    put("recorded", recorded);
  }
};

BodyRow body_row(Motion& motion, const Track& track, const Sample& sample,
                 const Sampling& sampling) {
  return {sampling.fps ? motion.body_at(track, sample.frame, sample.tick)
                       : motion.body_on(track, sample.frame),
          sample};
}

Table players_table(const Match& match, const Sampling& /*sampling*/) {
  const auto columns = [&](const Player& player, auto put) {
    put("id", player.id);
    put("name", match.unknown.unless_needs(Fact::names, player.name));
    put("team", player.team);
    put("body", player.body);
    put("bot", match.unknown.unless_needs(Fact::bots, player.bot));
    put("recorder", player.id == match.recorder);
    put("account", player.account);
    put("hitbox", hitbox_name(player.body));
  };
  return make_table<Player>(columns, [&](auto add) { std::ranges::for_each(match.players, add); });
}

Table frames_table(const Match& match, const Sampling& sampling) {
  struct Row {
    Sample sample;
    Scoreboard board;
    bool missing = false;
    std::optional<int> episode;
  };
  const auto columns = [&](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("clock", row.board.clock);
    const auto knows = [&](Fact fact) { return !row.missing && !match.unknown.has_any(fact); };
    put("overtime", only_if(knows(Fact::overtime), row.board.overtime));
    put("phase", only_if(knows(Fact::phase), name_of(row.board.phase)));
    put("blue_score", only_if(knows(Fact::score), row.board.score[0]));
    put("orange_score", only_if(knows(Fact::score), row.board.score[1]));
    put("missing", row.missing);
    put("episode", row.episode);
  };
  return make_table<Row>(columns, [&](auto add) {
    const std::vector<int> episodes = episodes_by_frame(match.timeline);
    for (const Sample& sample : samples_of(match, sampling)) {
      const Scoreboard& board = match.timeline.board(sample.frame);
      add({sample, board, match.timeline.is_missing(sample.frame),
           only_if(board.phase == Phase::play, episodes[static_cast<std::size_t>(sample.frame)])});
    }
  });
}

std::optional<PlayerId> carrier_of(const Match& match, const BallTrack& ball, int frame) {
  const Carry* carry = match.carry_of(ball, frame);
  if (carry == nullptr) return std::nullopt;
  return match.car_tracks[carry->car].player;
}

Table balls_table(const Match& match, const Sampling& sampling) {
  Motion motion(match);
  struct Row : BodyRow {
    int ball = 0;
    std::optional<PlayerId> carrier;
  };
  const auto columns = [&](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("ball", row.ball);
    row.describe(match.unknown, put);
    put("carrier", row.carrier);
    put("tick", match.unknown.unless_needs(Fact::motion, row.tick));
  };
  return make_table<Row>(columns, [&](auto add) {
    for (const Sample& sample : samples_of(match, sampling)) {
      for (int number = 0; const BallTrack& ball : match.ball_tracks) {
        if (!ball.frames.contains(sample.frame)) continue;
        add({body_row(motion, ball, sample, sampling), number++,
             carrier_of(match, ball, sample.frame)});
      }
    }
  });
}

Table cars_table(const Match& match, const Sampling& sampling) {
  const CarTable cars = car_states(match, match.timeline.all());
  struct Row : BodyRow {
    PlayerId player = 0;
    int team = 0;
    std::optional<float> boost;
    Controls controls;
    AirState air;
    std::optional<bool> ball_cam;
  };
  const auto columns = [&](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("player", row.player);
    put("team", row.team);
    row.describe(match.unknown, put);
    put("boost", row.boost);
    put("throttle", match.unknown.unless_needs(Fact::throttle, row.controls.throttle));
    put("steer", match.unknown.unless_needs(Fact::steer, row.controls.steer));
    put("handbrake", match.unknown.unless_needs(Fact::handbrake, row.controls.handbrake));
    put("boosting", match.unknown.unless_needs(Fact::moves, row.controls.boost));
    put("jumping", match.unknown.unless_needs(Fact::moves, bool{row.air.jumping}));
    put("flipping", match.unknown.unless_needs(Fact::moves, bool{row.air.flipping}));
    put("on_ground", match.unknown.unless_needs(needs::on_ground, bool{row.air.on_ground}));
    put("has_flip", match.unknown.unless_needs(needs::has_flip, bool{row.air.has_flip}));
    put("ball_cam", row.ball_cam);
    put("tick", match.unknown.unless_needs(Fact::motion, row.tick));
    put("pitch_input", match.unknown.unless_needs(needs::air_inputs, row.controls.pitch));
    put("yaw_input", match.unknown.unless_needs(needs::air_inputs, row.controls.yaw));
    put("roll_input", match.unknown.unless_needs(needs::air_inputs, row.controls.roll));
    put("jump_input", match.unknown.unless_needs(needs::air_inputs, row.controls.jump));
    put("inputs_estimated", true);
  };
  Motion motion(match);
  const auto row_of = [&](const CarTrack& car, const Sample& sample) {
    const int frame = sample.frame;
    const std::size_t index = cars.row(car, frame);
    Row row{body_row(motion, car, sample, sampling),
            car.player,
            car.team,
            cars.boost_in(index),
            {},
            cars.air[index],
            match.ball_cam_of(car.player, frame)};
    if (sampling.fps) {
      row.controls = motion.next_controls(car, frame, row.tick, sample.next_tick);
      row.air = motion.air_at(car, frame, row.tick, cars, car.frames);
      return row;
    }
    // A frame's own row has the inputs as the game sent them.
    const Inputs sent = cars.inputs[index];
    row.controls = motion.controls_on(car, frame);
    row.controls.throttle = sent.throttle();
    row.controls.steer = sent.steer();
    row.controls.handbrake = sent.handbrake;
    row.controls.boost = sent.boosting;
    return row;
  };
  return make_table<Row>(columns, [&](auto add) {
    OnField field(match);
    for (const Sample& sample : samples_of(match, sampling)) {
      field.move_to(sample.frame);
      for (const CarTrack* car : field.cars()) add(row_of(*car, sample));
    }
  });
}

/// The frames that the tables `frames` and `balls` both have. Empty if they have all frames.
std::vector<int> sampled_frames(const Match& match, const Sampling& sampling) {
  std::vector<int> frames;
  if (!sampling.fps && !sampling.live_only) return frames;
  OnField field(match);
  for (const Sample& sample : samples_of(match, sampling)) {
    field.move_to(sample.frame);
    if (field.ball() != nullptr || match.ball_tracks.empty()) frames.push_back(sample.frame);
  }
  return frames;
}

/// The last of the sampled frames up to the event, or the next if a new scene has begun since.
int frame_to_join(const std::vector<int>& sampled, const Event& event, const Timeline& timeline) {
  if (sampled.empty()) return event.frame;
  const auto next = std::ranges::upper_bound(sampled, event.frame);
  if (next == sampled.begin()) return *next;
  for (int frame = *std::prev(next) + 1; next != sampled.end() && frame <= event.frame; ++frame) {
    if (timeline.starts_scene(frame) && event.type != EventType::goal) return *next;
  }
  return *std::prev(next);
}

Table events_table(const Match& match, const Sampling& sampling) {
  const std::vector<int> sampled = sampled_frames(match, sampling);
  const Timeline& timeline = match.timeline;
  const Play play(match);
  const auto columns = [&](const Event& event, auto put) {
    put("frame", frame_to_join(sampled, event, timeline));
    put("time", timeline.size() > 0 ? timeline.time(event.frame) - timeline.time(0) : 0.0F);
    put("type", name_of(event.type));
    put("player", event.player);
    put("team", event.team);
    put("victim", event.victim);
    put("pad", event.pad);
    put("estimated", event.estimated);
    put("recorded_frame", event.frame);
    const BallTrack* ball = match.ball_at(event.frame);
    const Vec3 place =
        ball != nullptr ? play.states.balls.at(*ball, event.frame).location : Vec3{0};
    put("x", only_if(ball != nullptr, place.x));
    put("y", only_if(ball != nullptr, place.y));
    put("z", only_if(ball != nullptr, place.z));
    const bool has_touch = event.type == EventType::shot || event.type == EventType::save;
    const Touch* touch = has_touch ? touch_behind(match, play, event) : nullptr;
    put("touch_frame", touch != nullptr ? std::optional(touch->frame) : std::nullopt);
  };
  return make_table<Event>(columns, [&](auto add) {
    for (const Event& event : play.events) {
      // A goal and its credits end the play, and belong to it.
      const bool can_be_idle =
          event.type == EventType::pickup || event.type == EventType::demolition;
      if (!sampling.live_only || !can_be_idle || timeline.board(event.frame).phase == Phase::play)
        add(event);
    }
  });
}

Table pads_table(const Match& match, const Sampling& /*sampling*/) {
  struct Row {
    int id = 0;
    Pad pad;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("id", row.id);
    put("x", match.unknown.unless_needs(needs::pads, row.pad.location.x));
    put("y", match.unknown.unless_needs(needs::pads, row.pad.location.y));
    put("z", match.unknown.unless_needs(needs::pads, row.pad.location.z));
    put("big", row.pad.big);
    put("estimated", row.pad.estimated);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (int id = 0; const Pad& pad : match.pads) add({id++, pad});
  });
}

Table stats_table(const Match& match, const Sampling& /*sampling*/) {
  struct Row {
    PlayerId player = 0;
    Tally tally;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("player", row.player);
    for (const Statistic& statistic : statistics_of(row.tally)) {
      put(formatted("{}_{}", statistic.group, statistic.name), statistic.value);
    }
  };
  return make_table<Row>(columns, [&](auto add) {
    for (PlayerId id = 0; const Tally& tally : tally_match(match).players) add({id++, tally});
  });
}

struct Maker {
  std::string_view name;
  Table (*make)(const Match&, const Sampling&);
  bool is_sampled = false;
};

constexpr auto makers = std::to_array<Maker>({
    {"players", players_table},
    {"frames", frames_table, true},
    {"balls", balls_table, true},
    {"cars", cars_table, true},
    {"events", events_table, true},
    {"pads", pads_table},
    {"stats", stats_table},
    {"touches", touches_table},
    {"shots", shots_table},
    {"kickoffs", kickoffs_table},
    {"possessions", possessions_table},
    {"danger", danger_table, true},
});

}  // namespace

std::vector<std::string_view> table_names() {
  return names_of(makers);
}

bool is_sampled(std::string_view name) {
  return std::ranges::find(makers, name, &Maker::name)->is_sampled;
}

Table table_of(const Match& match, std::string_view name, const Sampling& sampling) {
  return std::ranges::find(makers, name, &Maker::name)->make(match, sampling);
}

}  // namespace runback::rocket_league
