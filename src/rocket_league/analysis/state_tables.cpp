#include "rocket_league/analysis/state_tables.hpp"

#include "core/only_if.hpp"
#include "rocket_league/analysis/event_scenes.hpp"
#include "rocket_league/analysis/fields.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/motion/motion.hpp"

namespace runback::rocket_league {
namespace {

struct BodyRow : TimedBody {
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

/// `is_on_grid` says whether samples come at a rate, and are not the replay's own frames.
BodyRow body_row(Motion& motion, const Track& track, const Sample& sample, bool is_on_grid) {
  return {is_on_grid ? motion.body_at(track, sample.frame, sample.tick)
                     : motion.body_on(track, sample.frame)};
}

class BoardRows {
 public:
  struct Row {
    Scoreboard board;
    bool missing = false;
    std::optional<int> episode;
  };

  explicit BoardRows(const Match& match)
      : match_(match), episodes_(episodes_by_frame(match.timeline)) {}

  Row at(int frame) const {
    const Scoreboard& board = match_.timeline.board(frame);
    return {board, match_.timeline.is_missing(frame),
            only_if(board.phase == Phase::play, episodes_[static_cast<std::size_t>(frame)])};
  }

  void describe(const Row& row, auto& put) const {
    put("clock", row.board.clock);
    const auto knows = [&](Fact fact) { return !row.missing && !match_.unknown.has_any(fact); };
    put("overtime", only_if(knows(Fact::overtime), row.board.overtime));
    put("phase", only_if(knows(Fact::phase), name_of(row.board.phase)));
    put("blue_score", only_if(knows(Fact::score), row.board.score[0]));
    put("orange_score", only_if(knows(Fact::score), row.board.score[1]));
    put("missing", row.missing);
    put("episode", row.episode);
  }

 private:
  const Match& match_;
  std::vector<int> episodes_;
};

class BallRows {
 public:
  struct Row : BodyRow {
    int ball = 0;
    std::optional<PlayerId> carrier;
  };

  BallRows(const Match& match, bool is_on_grid)
      : match_(match), motion_(match), is_on_grid_(is_on_grid) {}

  Row at(const BallTrack& ball, int number, const Sample& sample) {
    Row row{body_row(motion_, ball, sample, is_on_grid_), number, {}};
    if (const Carry* carry = match_.carry_of(ball, sample.frame))
      row.carrier = match_.car_tracks[carry->car].player;
    return row;
  }

  void describe(const Row& row, auto& put) const {
    put("ball", row.ball);
    row.describe(match_.unknown, put);
    put("carrier", row.carrier);
    put("tick", match_.unknown.unless_needs(Fact::motion, row.tick));
  }

 private:
  const Match& match_;
  Motion motion_;
  bool is_on_grid_;
};

class CarRows {
 public:
  struct Row : BodyRow {
    PlayerId player = 0;
    int team = 0;
    std::optional<float> boost;
    Controls controls;
    AirState air;
    std::optional<bool> ball_cam;
  };

  CarRows(const Match& match, bool is_on_grid)
      : match_(match),
        cars_(car_states(match, match.timeline.all())),
        motion_(match),
        is_on_grid_(is_on_grid) {}

  Row at(const CarTrack& car, const Sample& sample) {
    const int frame = sample.frame;
    const std::size_t index = cars_.row(car, frame);
    Row row{body_row(motion_, car, sample, is_on_grid_),
            car.player,
            car.team,
            cars_.boost_in(index),
            {},
            cars_.air[index],
            match_.ball_cam_of(car.player, frame)};
    if (is_on_grid_) {
      row.controls = motion_.next_controls(car, frame, row.tick, sample.next_tick);
      row.air = motion_.air_at(car, frame, row.tick, cars_, car.frames);
      return row;
    }
    // A frame's own row has the inputs as the game sent them.
    const Inputs sent = cars_.inputs[index];
    row.controls = motion_.controls_on(car, frame);
    row.controls.throttle = sent.throttle();
    row.controls.steer = sent.steer();
    row.controls.handbrake = sent.handbrake;
    row.controls.boost = sent.boosting;
    return row;
  }

  void describe(const Row& row, auto& put) const {
    const Facts unknown = match_.unknown;
    put("player", row.player);
    put("team", row.team);
    row.describe(unknown, put);
    put("boost", row.boost);
    put("throttle", unknown.unless_needs(Fact::throttle, row.controls.throttle));
    put("steer", unknown.unless_needs(Fact::steer, row.controls.steer));
    put("handbrake", unknown.unless_needs(Fact::handbrake, row.controls.handbrake));
    put("boosting", unknown.unless_needs(Fact::moves, row.controls.boost));
    put("jumping", unknown.unless_needs(Fact::moves, bool{row.air.jumping}));
    put("flipping", unknown.unless_needs(Fact::moves, bool{row.air.flipping}));
    put("on_ground", unknown.unless_needs(needs::on_ground, bool{row.air.on_ground}));
    put("has_flip", unknown.unless_needs(needs::has_flip, bool{row.air.has_flip}));
    put("ball_cam", row.ball_cam);
    put("tick", unknown.unless_needs(Fact::motion, row.tick));
    put("pitch_input", unknown.unless_needs(needs::air_inputs, row.controls.pitch));
    put("yaw_input", unknown.unless_needs(needs::air_inputs, row.controls.yaw));
    put("roll_input", unknown.unless_needs(needs::air_inputs, row.controls.roll));
    put("jump_input", unknown.unless_needs(needs::air_inputs, row.controls.jump));
    put("inputs_estimated", true);
  }

 private:
  const Match& match_;
  CarTable cars_;
  Motion motion_;
  bool is_on_grid_;
};

/// `produce(sample, add)` adds the rows of each sample.
template <class Rows>
Table at_samples(const Match& match, const Sampling& sampling, const Rows& rows, auto produce) {
  struct Row {
    Sample sample;
    Rows::Row state;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("frame", row.sample.frame);
    put("time", row.sample.time);
    rows.describe(row.state, put);
  };
  return make_table<Row>(columns, [&](auto add) {
    for (const Sample& sample : samples_of(match, sampling))
      produce(sample, [&](const Rows::Row& state) { add({sample, state}); });
  });
}

/// `produce(scene, add)` adds the rows of each scene, each with the frame that it shows.
template <class Rows>
Table at_events(const Match& match, const Rows& rows, auto produce) {
  struct Row {
    int frame = 0;
    float time = 0;
    Rows::Row state;
    int state_frame = 0;
  };
  const auto columns = [&](const Row& row, auto put) {
    put("frame", row.frame);
    put("time", row.time);
    rows.describe(row.state, put);
    put("state_frame", row.state_frame);
  };
  const Timeline& timeline = match.timeline;
  return make_table<Row>(columns, [&](auto add) {
    for (const EventScene& scene : event_scenes(match)) {
      const float time = timeline.time(timeline.clamp(scene.frame)) - timeline.time(0);
      produce(scene, [&](const Rows::Row& state, int state_frame) {
        add({scene.frame, time, state, state_frame});
      });
    }
  });
}

}  // namespace

Table frames_table(const Match& match, const Sampling& sampling) {
  const BoardRows rows(match);
  return at_samples(match, sampling, rows,
                    [&](const Sample& sample, auto add) { add(rows.at(sample.frame)); });
}

Table balls_table(const Match& match, const Sampling& sampling) {
  BallRows rows(match, sampling.fps.has_value());
  return at_samples(match, sampling, rows, [&](const Sample& sample, auto add) {
    for (int number = 0; const BallTrack& ball : match.ball_tracks) {
      if (ball.frames.contains(sample.frame)) add(rows.at(ball, number++, sample));
    }
  });
}

Table cars_table(const Match& match, const Sampling& sampling) {
  CarRows rows(match, sampling.fps.has_value());
  OnField field(match);
  return at_samples(match, sampling, rows, [&](const Sample& sample, auto add) {
    field.move_to(sample.frame);
    for (const CarTrack* car : field.cars()) add(rows.at(*car, sample));
  });
}

Table event_frames_table(const Match& match, const Sampling& /*sampling*/) {
  const BoardRows rows(match);
  return at_events(match, rows, [&](const EventScene& scene, auto add) {
    add(rows.at(scene.shown), scene.shown);
  });
}

Table event_balls_table(const Match& match, const Sampling& /*sampling*/) {
  BallRows rows(match, /*is_on_grid=*/false);
  return at_events(match, rows, [&](const EventScene& scene, auto add) {
    for (int number = 0; const auto& [ball, frame] : scene.balls)
      add(rows.at(*ball, number++, {.frame = frame}), frame);
  });
}

Table event_cars_table(const Match& match, const Sampling& /*sampling*/) {
  CarRows rows(match, /*is_on_grid=*/false);
  return at_events(match, rows, [&](const EventScene& scene, auto add) {
    for (const auto& [car, frame] : scene.cars) add(rows.at(*car, {.frame = frame}), frame);
  });
}

}  // namespace runback::rocket_league
