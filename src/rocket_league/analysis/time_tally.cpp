#include "rocket_league/analysis/time_tally.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "core/dispatch.hpp"
#include "rocket_league/analysis/frame_values.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/match/on_field.hpp"

namespace runback::rocket_league {
namespace {

using enum Tally::Sum;

constexpr float supersonic_from = 2'200;
constexpr float boost_speed_from = 1'410;
constexpr float low_air_from = 20.000002F;  // the first float above 20
constexpr float high_air_from = 840;

/// A value counts towards the first sum below the first limit, the second up to the next, and so
/// on.
template <std::size_t Count>
struct Bands {
  std::array<Tally::Sum, Count> sums;
  std::array<float, Count - 1> limits;

  void add(Tally& tally, const FrameValues& values, const FrameValues& seconds) const {
    float counted = 0;
    for (std::size_t band = 0; band < limits.size(); ++band) {
      const float below = total(seconds * is_below(values, limits[band]));
      tally[sums[band]] += below - std::exchange(counted, below);
    }
    tally[sums.back()] += total(seconds) - counted;
  }
};

constexpr Bands<3> speeds{{slow, boost_speed, supersonic}, {boost_speed_from, supersonic_from}};
constexpr Bands<3> heights{{ground, low_air, high_air}, {low_air_from, high_air_from}};
constexpr Bands<2> halves{{defensive_half, offensive_half}, {0}};
constexpr Bands<4> boost_quarters{{boost_0_25, boost_25_50, boost_50_75, boost_75_100},
                                  {25, 50, 75}};

FrameValues advances_of(const FrameVectors& locations, int team) {
  const float sign = team == 0 ? 1 : -1;
  return FrameValues::of([&](std::size_t i) { return locations.y[i] * sign; });
}

/// Goes through a match in batches of frames, over each of which the same bodies are on the field.
class TimeTallier {
 public:
  TimeTallier(const Match& match, const Play& play, std::span<Tally> players)
      : match_(match),
        states_(play.states),
        events_(play.events),
        players_(players),
        field_(match) {}

  void run() {
    for (int frame = 0; frame < match_.timeline.size();) {
      field_.move_to(frame);
      const FrameRange frames =
          overlap({frame, frame + int{FrameValues::size}}, field_.unchanged());
      read_times(frames);
      read_bodies(frames);
      for (const Car& car : cars_) {
        Tally& tally = players_[static_cast<std::size_t>(car.track->player)];
        add_movement(tally, car);
        add_position(tally, car);
        add_rank(tally, car);
        if (!states_.cars.boost.empty()) add_boost(tally, car);
      }
      frame = frames.end;
    }
  }

 private:
  struct Car {
    const CarTrack* track;
    FrameVectors location;
    FrameValues advance, speed, to_ball, boost;
    FrameValues is_on_ground, is_boosting, slides, starts_slide;
  };

  /// How long each frame lasts, where it counts. Beyond the batch's end, that is 0.
  struct Seconds {
    FrameValues all;
    FrameValues free;  ///< to move
    FrameValues in_play;
    std::array<FrameValues, 2> possession;  ///< by team
  };

  void read_times(FrameRange frames) {
    const Timeline& timeline = match_.timeline;
    seconds_ = {};
    for (int frame = frames.first; frame < frames.end; ++frame) {
      for (; !events_.empty() && events_[0].frame <= frame; events_ = events_.subspan(1)) {
        if (events_[0].type == EventType::touch) possessor_ = events_[0].team;
      }
      const Phase phase = timeline.board(frame).phase;
      if (phase == Phase::countdown) possessor_.reset();
      if (!timeline.continues_after(frame)) continue;

      const auto i = static_cast<std::size_t>(frame - frames.first);
      const float seconds = timeline.time(frame + 1) - timeline.time(frame);
      seconds_.all[i] = seconds;
      if (phase != Phase::countdown) seconds_.free[i] = seconds;
      if (phase == Phase::play) seconds_.in_play[i] = seconds;
      if (possessor_) seconds_.possession[static_cast<std::size_t>(*possessor_)][i] = seconds;
    }
  }

  void read_bodies(FrameRange frames) {
    const auto count = static_cast<std::size_t>(frames.size());
    if (field_.ball() != nullptr) {
      const Movement* const balls = &states_.balls.at(*field_.ball(), frames.first);
      for (std::size_t i = 0; i < count; ++i) ball_.set(i, balls[i].location);
    }
    cars_.resize(field_.cars().size());
    for (std::size_t place = 0; place < cars_.size(); ++place)
      read_car(cars_[place], *field_.cars()[place], frames);
  }

  void read_car(Car& car, const CarTrack& track, FrameRange frames) const {
    const CarTable& table = states_.cars;
    const auto count = static_cast<std::size_t>(frames.size());
    const std::size_t first = table.row(track, frames.first);
    FrameVectors velocity{};
    FrameValues has_handbrake{};
    for (std::size_t i = 0; i < count; ++i) {
      car.location.set(i, table.movements[first + i].location);
      velocity.set(i, table.movements[first + i].velocity);
    }
    for (std::size_t i = 0; i < count; ++i) {
      car.is_on_ground[i] = static_cast<float>(table.air[first + i].on_ground);
      car.is_boosting[i] = static_cast<float>(table.inputs[first + i].boosting);
      has_handbrake[i] = static_cast<float>(table.inputs[first + i].handbrake);
    }
    if (frames.end == track.frames.end) car.is_boosting[count - 1] = 0;
    if (!table.boost.empty()) std::copy_n(&table.boost[first], count, car.boost.values.begin());

    car.track = &track;
    car.advance = advances_of(car.location, track.team);
    car.speed = lengths_of(velocity);
    car.to_ball = distances(car.location, ball_);
    car.slides = has_handbrake * car.is_on_ground;
    const bool slid = frames.first > track.frames.first && table.inputs[first - 1].handbrake &&
                      table.air[first - 1].on_ground;
    car.starts_slide[0] = slid ? 0 : car.slides[0];
    for (std::size_t i = 1; i < FrameValues::size; ++i)
      car.starts_slide[i] = car.slides[i] * (1 - car.slides[i - 1]);
  }

  void add_movement(Tally& tally, const Car& car) const {
    tally[time] += total(seconds_.all);
    tally[free_time] += total(seconds_.free);
    tally[moving_time] += total(seconds_.free * is_at_least(car.speed, resting_speed));
    tally[distance] += total(seconds_.all * car.speed);
    speeds.add(tally, car.speed, seconds_.all);
    heights.add(tally, car.location.z, seconds_.all);
    tally[powerslide] += total(seconds_.all * car.slides);
    tally[powerslides] += total(is_below({}, seconds_.all) * car.starts_slide);
  }

  void add_position(Tally& tally, const Car& car) const {
    if (third_line_) {
      const Bands<3> thirds{{defensive_third, neutral_third, offensive_third},
                            {-*third_line_, *third_line_}};
      thirds.add(tally, car.advance, seconds_.all);
    }
    halves.add(tally, car.advance, seconds_.all);
    if (field_.ball() == nullptr) return;

    const FrameValues is_behind = is_below(car.advance, advances_of(ball_, car.track->team));
    tally[behind_ball] += total(seconds_.all * is_behind);
    tally[in_front_of_ball] += total(seconds_.all * is_not(is_behind));
    tally[ball_distance] += total(seconds_.all * car.to_ball);

    const auto team = static_cast<std::size_t>(car.track->team);
    tally[possession] += total(seconds_.possession[team]);
    tally[possession_distance] += total(seconds_.possession[team] * car.to_ball);
    tally[no_possession] += total(seconds_.possession[1 - team]);
    tally[no_possession_distance] += total(seconds_.possession[1 - team] * car.to_ball);
  }

  void add_rank(Tally& tally, const Car& car) const {
    FrameValues back = seconds_.free, forward = back, closest = back, farthest = back;
    for (const Car& mate : cars_) {
      if (&mate == &car || mate.track->team != car.track->team) continue;
      tally[with_mates] += total(seconds_.free);
      tally[mates_distance] += total(seconds_.free * distances(mate.location, car.location));
      back = back * is_not(is_below(mate.advance, car.advance));
      forward = forward * is_not(is_below(car.advance, mate.advance));
      closest = closest * is_not(is_below(mate.to_ball, car.to_ball));
      farthest = farthest * is_not(is_below(car.to_ball, mate.to_ball));
    }
    tally[most_back] += total(back);
    tally[most_forward] += total(forward);
    if (field_.ball() == nullptr) return;
    tally[closest_to_ball] += total(closest);
    tally[farthest_from_ball] += total(farthest);
  }

  void add_boost(Tally& tally, const Car& car) const {
    tally[boost_time] += total(seconds_.free);
    tally[boost_held] += total(seconds_.free * car.boost);
    boost_quarters.add(tally, car.boost, seconds_.free);
    tally[zero_boost] += total(seconds_.free * is_not(is_below({}, car.boost)));
    tally[full_boost] += total(seconds_.free * is_at_least(car.boost, 100));

    // As pads count only in play, so does the boost that is used.
    tally[boost_time_in_play] += total(seconds_.in_play);
    const FrameValues used =
        car.is_boosting * FrameValues::of([&](std::size_t i) {
          return std::min(car.boost[i], boost_per_second * seconds_.in_play[i]);
        });
    tally[boost_used] += total(used);
    tally[boost_used_supersonic] +=
        total(used * car.is_on_ground * is_at_least(car.speed, supersonic_from));
  }

  const Match& match_;
  const States& states_;
  std::span<const Event> events_;  // still to come
  std::span<Tally> players_;
  std::optional<float> third_line_ = third_line_of(match_.arena);
  OnField field_;
  std::optional<int> possessor_;  // the team that touched last

  // Of the batch in hand.
  Seconds seconds_{};
  FrameVectors ball_{};
  std::vector<Car> cars_;
};

}  // namespace

void add_times(const Match& match, const Play& play, std::span<Tally> players) {
  TimeTallier tallier(match, play, players);
  run_hot_loop([&] { tallier.run(); });
}

}  // namespace runback::rocket_league
