#include "rocket_league/analysis/arrays.hpp"

#include <algorithm>
#include <span>

#include "core/intrinsics.hpp"
#include "rocket_league/analysis/fields.hpp"
#include "rocket_league/analysis/samples.hpp"
#include "rocket_league/match/arena.hpp"

namespace runback::rocket_league {
namespace {

constexpr BodyNames ball_names{"ball_x",  "ball_y",  "ball_z",  "ball_qx", "ball_qy",
                               "ball_qz", "ball_qw", "ball_vx", "ball_vy", "ball_vz",
                               "ball_wx", "ball_wy", "ball_wz"};

struct Sighting {
  RigidBody body{.rotation = {0, 0, 0, 0}};
  float age = 0;  // seconds since its last record
  bool exists = false;

  /// As the other team sees it: half a turn about the field's centre.
  Sighting turned() const {
    const Vec3 half_turn(-1, -1, 1);
    const Quat q = body.rotation;
    return {{body.location * half_turn, Quat{-q.z, -q.y, q.x, q.w}, body.velocity * half_turn,
             body.angular_velocity * half_turn},
            age,
            exists};
  }
};

struct Observation {
  Sighting car, ball;
  float boost = 0;
  AirState air;
  Scoreboard board;
  std::size_t team = 0;

  RUNBACK_INLINE void operator()(auto put) const {
    describe_body(car.body, body_names, put);
    put("age", car.age);
    put("boost", boost);
    put("on_ground", bool{air.on_ground});
    put("has_flip", bool{air.has_flip});
    describe_body(ball.body, ball_names, put);
    put("ball_age", ball.age);
    put("has_ball", ball.exists);
    put("clock", board.clock.value_or(0));
    put("overtime", board.overtime);
    put("lead", board.score[team] - board.score[1 - team]);
  }
};

struct Action {
  Inputs inputs;
  AirState before, after;

  void operator()(auto put) const {
    const bool flips = after.flipped && !before.flipped;
    put("throttle", inputs.throttle());
    put("steer", inputs.steer());
    put("handbrake", inputs.handbrake);
    put("boost", inputs.boosting);
    put("jump", after.jumping || (after.jumped && !before.jumped));
    put("double_jump", after.double_jumped && !before.double_jumped);
    put("flip", flips);
    put("flip_forward", flips ? static_cast<float>(after.flip_forward) / 100 : 0);
    put("flip_right", flips ? static_cast<float>(after.flip_right) / 100 : 0);
  }
};

Sighting sight(const Match& match, const BodyTable& table, const auto& life, const Sample& sample) {
  constexpr float oldest = 10;
  const auto age_of = [&](int frame) {
    return match.timeline.time(sample.frame) - match.timeline.time(frame) + sample.elapsed;
  };
  int frame = sample.frame;
  while (frame > life.frames.first && table.recorded[life.row(frame)] == 0 &&
         age_of(frame) < oldest)
    --frame;
  return {body_at(match, life, sample), std::min(age_of(frame), oldest), true};
}

/// Gives each car a place among its team's, which it keeps for the episode.
class Slots {
 public:
  explicit Slots(std::size_t team_size) : team_size_(team_size), holders_(2 * team_size) {}

  void clear() { std::ranges::fill(holders_, std::nullopt); }

  std::size_t of(const Match& match, const CarLife& car, int frame) {
    const auto own =
        std::span(holders_).subspan(static_cast<std::size_t>(car.team) * team_size_, team_size_);
    auto slot = std::ranges::find(own, car.player);
    if (slot == own.end()) slot = std::ranges::find(own, std::optional<PlayerId>());
    if (slot == own.end()) {
      slot = std::ranges::find_if(own, [&](auto holder) {
        const CarLife* other = match.car_of(holder.value_or(0), frame);
        return other == nullptr || other->team != car.team;
      });
    }
    if (slot == own.end())
      fail("a team has more than {} cars at frame {}; raise team_size", team_size_, frame);
    *slot = car.player;
    return static_cast<std::size_t>(&*slot - holders_.data());
  }

 private:
  std::size_t team_size_;
  std::vector<std::optional<PlayerId>> holders_;
};

class ArrayMaker {
 public:
  ArrayMaker(const Match& match, const ArrayOptions& options)
      : match_(match), options_(options), samples_(samples_of(match, {options.fps, true})) {}

  std::vector<NamedArray> make() && {
    std::ranges::fill(players_.values(), -1);
    std::int64_t episode = -1;
    for (std::size_t index = 0; index < samples_.size(); ++index) {
      if (index == 0 || !is_followed(index - 1)) {
        ++episode;
        slots_.clear();
      }
      *episodes_.at(index) = episode;
      *frames_.at(index) = samples_[index].frame;
      *times_.at(index) = samples_[index].time;
      add_cars(index);
    }
    add_pads();
    std::vector<NamedArray> all;
    all.push_back({"observations", std::move(observations_)});
    all.push_back({"mask", std::move(mask_)});
    all.push_back({"actions", std::move(actions_)});
    all.push_back({"action_mask", std::move(action_mask_)});
    all.push_back({"pads", std::move(pads_)});
    all.push_back({"player", std::move(players_)});
    all.push_back({"episode", std::move(episodes_)});
    all.push_back({"frame", std::move(frames_)});
    all.push_back({"time", std::move(times_)});
    return all;
  }

 private:
  /// Whether the play goes on unbroken to the next sample.
  bool is_followed(std::size_t index) const {
    if (index + 1 == samples_.size()) return false;
    const Timeline& timeline = match_.timeline;
    for (int frame = samples_[index].frame + 1; frame <= samples_[index + 1].frame; ++frame) {
      if (timeline.starts_scene(frame) || timeline.board(frame).phase != Phase::play) return false;
    }
    return true;
  }

  void add_cars(std::size_t index) {
    const Sample& sample = samples_[index];
    const BallLife* ball_life = match_.ball_at(sample.frame);
    const Sighting ball =
        ball_life != nullptr ? sight(match_, match_.balls, *ball_life, sample) : Sighting{};
    const int next_frame = is_followed(index) ? samples_[index + 1].frame : -1;
    for (const Player& player : match_.players) {
      const CarLife* car = match_.car_of(player.id, sample.frame);
      if (car == nullptr) continue;
      const std::size_t entry = index * slot_count_ + slots_.of(match_, *car, sample.frame);
      const std::size_t row = car->row(sample.frame);
      const Sighting own = sight(match_, match_.cars, *car, sample);
      const bool turns = options_.mirror && car->team == 1;
      Observation{turns ? own.turned() : own,          turns ? ball.turned() : ball,
                  match_.boost_in(row).value_or(-1),   match_.air[row],
                  match_.timeline.board(sample.frame), static_cast<std::size_t>(car->team)}(
          filling(observations_.at(entry)));
      *mask_.at(entry) = 1;
      *players_.at(entry) = player.id;
      if (!car->frames.contains(next_frame)) continue;
      const std::size_t next = car->row(next_frame);
      Action{match_.inputs[next], match_.air[row], match_.air[next]}(filling(actions_.at(entry)));
      *action_mask_.at(entry) = 1;
    }
  }

  void add_pads() {
    const std::size_t count = standard_pads().size();
    if (match_.pads.size() < count || match_.pads.front().estimated) {
      std::ranges::fill(pads_.values(), -1);
      return;
    }
    for (std::size_t id = 0; id < count; ++id) {
      // The layout is symmetric, and listed from one goal to the other.
      const std::size_t for_orange = options_.mirror ? count - 1 - id : id;
      for (const FrameRange away : match_.pads[id].away) {
        // The usual time, since the real one would be a glimpse of the future.
        const float back = match_.timeline.time(away.first) - match_.timeline.time(0) +
                           pad_seconds(match_.pads[id].big);
        auto sample = std::ranges::lower_bound(samples_, away.first, {}, &Sample::frame);
        for (; sample != samples_.end() && sample->frame < away.end; ++sample) {
          float* const row =
              pads_.at(static_cast<std::size_t>(sample - samples_.begin()) * 2 * count);
          row[id] = row[count + for_orange] = std::max(0.0F, back - sample->time);
        }
      }
    }
  }

  const Match& match_;
  ArrayOptions options_;
  std::vector<Sample> samples_;
  std::size_t length_ = samples_.size();
  std::size_t slot_count_ = 2 * options_.team_size;
  Slots slots_{options_.team_size};
  Array<float> observations_{{length_, slot_count_}, feature_names(Observation{})};
  Array<float> actions_{{length_, slot_count_}, feature_names(Action{})};
  Mask mask_{{length_, slot_count_}};
  Mask action_mask_{{length_, slot_count_}};
  Array<float> pads_{{length_, 2, standard_pads().size()}};
  Array<std::int64_t> players_{{length_, slot_count_}};
  Array<std::int64_t> episodes_{{length_}};
  Array<std::int64_t> frames_{{length_}};
  Array<float> times_{{length_}};
};

}  // namespace

std::vector<NamedArray> arrays_of(const Match& match, const ArrayOptions& options) {
  if (options.team_size < 1 || options.team_size > limits::players) {
    fail("team_size must be from 1 to {}", limits::players);
  }
  return ArrayMaker(match, options).make();
}

}  // namespace runback::rocket_league
