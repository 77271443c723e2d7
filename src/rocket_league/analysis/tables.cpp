#include "rocket_league/analysis/tables.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "rocket_league/analysis/fields.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/match/on_field.hpp"

namespace runback::rocket_league {
namespace {

void describe_sample(const Sample& sample, auto& put) {
  put("frame", sample.frame);
  put("time", sample.time);
}

struct BodyRow {
  Sample sample;
  RigidBody body;
  Rotator rotator;
  bool recorded = false;

  void describe(auto& put) const {
    describe_body(body, put);
    put("pitch", int{rotator.pitch});
    put("yaw", int{rotator.yaw});
    put("roll", int{rotator.roll});
    put("recorded", recorded);
  }
};

BodyRow body_row(const BodyTable& table, const Track& track, const Sample& sample) {
  const std::size_t row = table.row(track, sample.frame);
  const RigidBody body = body_of(body_at(table, track, sample));
  if (sample.elapsed > 0) return {sample, body, to_rotator(body.rotation), false};
  return {sample, body, table.rotator(row), table.recorded[row] != 0};
}

Table players_table(const Match& match, const Sampling& /*sampling*/) {
  const auto columns = [&](const Player& player, auto put) {
    put("id", player.id);
    put("name", player.name);
    put("team", player.team);
    put("body", player.body);
    put("bot", player.bot);
    put("recorder", player.id == match.recorder);
  };
  return make_table<Player>(columns, [&](auto add) { std::ranges::for_each(match.players, add); });
}

Table frames_table(const Match& match, const Sampling& sampling) {
  struct Row {
    Sample sample;
    Scoreboard board;
    bool missing = false;
  };
  const auto columns = [](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("clock", row.board.clock);
    put("overtime", only_if(!row.missing, row.board.overtime));
    put("phase", only_if(!row.missing, name_of(row.board.phase)));
    put("blue_score", only_if(!row.missing, row.board.score[0]));
    put("orange_score", only_if(!row.missing, row.board.score[1]));
    put("missing", row.missing);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (const Sample& sample : samples_of(match, sampling)) {
      add({sample, match.timeline.board(sample.frame), match.timeline.is_missing(sample.frame)});
    }
  });
}

std::optional<PlayerId> carrier_of(const Match& match, const BallTrack& ball, int frame) {
  const auto carry = std::ranges::find_if(match.carries, [&](const Carry& other) {
    return other.ball == ball.index && other.frames.contains(frame);
  });
  if (carry == match.carries.end()) return std::nullopt;
  return match.car_tracks[carry->car].player;
}

Table balls_table(const Match& match, const Sampling& sampling) {
  const BodyTable balls = ball_states(match, match.timeline.all());
  struct Row : BodyRow {
    int ball = 0;
    std::optional<PlayerId> carrier;
  };
  const auto columns = [](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("ball", row.ball);
    row.describe(put);
    put("carrier", row.carrier);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (const Sample& sample : samples_of(match, sampling)) {
      for (int number = 0; const BallTrack& ball : match.ball_tracks) {
        if (!ball.frames.contains(sample.frame)) continue;
        add({body_row(balls, ball, sample), number++, carrier_of(match, ball, sample.frame)});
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
    Inputs inputs;
    AirState air;
  };
  const auto columns = [](const Row& row, auto put) {
    describe_sample(row.sample, put);
    put("player", row.player);
    put("team", row.team);
    row.describe(put);
    put("boost", row.boost);
    put("throttle", row.inputs.throttle());
    put("steer", row.inputs.steer());
    put("handbrake", row.inputs.handbrake);
    put("boosting", row.inputs.boosting);
    put("jumping", bool{row.air.jumping});
    put("flipping", bool{row.air.flipping});
    put("on_ground", bool{row.air.on_ground});
    put("has_flip", bool{row.air.has_flip});
  };
  return make_table<Row>(columns, [&](auto add) {
    OnField field(match);
    for (const Sample& sample : samples_of(match, sampling)) {
      field.move_to(sample.frame);
      for (const CarTrack* car : field.cars()) {
        const std::size_t row = cars.row(*car, sample.frame);
        add({body_row(cars, *car, sample), car->player, car->team, cars.boost_in(row),
             cars.inputs[row], cars.air[row]});
      }
    }
  });
}

Table events_table(const Match& match, const Sampling& sampling) {
  const Timeline& timeline = match.timeline;
  const auto columns = [&](const Event& event, auto put) {
    put("frame", event.frame);
    put("time", timeline.size() > 0 ? timeline.time(event.frame) - timeline.time(0) : 0.0F);
    put("type", name_of(event.type));
    put("player", event.player);
    put("team", event.team);
    put("victim", event.victim);
    put("pad", event.pad);
    put("estimated", event.estimated);
  };
  return make_table<Event>(columns, [&](auto add) {
    for (const Event& event : events_in(match, States(match))) {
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
  const auto columns = [](const Row& row, auto put) {
    put("id", row.id);
    put("x", row.pad.location.x);
    put("y", row.pad.location.y);
    put("z", row.pad.location.z);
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
  const auto columns = [](const Row& row, auto put) {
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
};

constexpr auto makers = std::to_array<Maker>({
    {"players", players_table},
    {"frames", frames_table},
    {"balls", balls_table},
    {"cars", cars_table},
    {"events", events_table},
    {"pads", pads_table},
    {"stats", stats_table},
});

}  // namespace

std::vector<std::string_view> table_names() {
  return names_of(makers);
}

Table table_of(const Match& match, std::string_view name, const Sampling& sampling) {
  return std::ranges::find(makers, name, &Maker::name)->make(match, sampling);
}

}  // namespace runback::rocket_league
