#include "rocket_league/motion/ticks.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/motion/tick_fit.hpp"

namespace runback::rocket_league {
namespace {

constexpr int block_frames = 256;
/// A block's fit also sees this many frames on both sides, so that it agrees with its neighbours'.
constexpr int seen_beyond = 40;

struct FittedCar {
  const Hitbox* hitbox;
  std::span<const Record> records;
  std::vector<int> ticks;
};

/// A hard hit that turned the ball.
struct Hit {
  Vec3 place{0};
  float ticks_ago = 0;  ///< from the record after it
};

std::optional<Hit> hit_between(const Movement& from, const Movement& to) {
  constexpr float hard = 500;  // uu/s
  if (length_squared(to.velocity - from.velocity) < square(hard)) return std::nullopt;
  const Vec3 across = glm::cross(to.velocity, from.velocity);
  constexpr float least_sine = 0.2F;
  if (length_squared(across) <=
      square(least_sine) * length_squared(to.velocity) * length_squared(from.velocity))
    return std::nullopt;
  // The straight legs before and after it meet there.
  const float seconds = glm::dot(glm::cross(to.location - from.location, from.velocity), across) /
                        length_squared(across);
  if (seconds < -tick_seconds || seconds > 0.1F) return std::nullopt;
  return Hit{to.location - to.velocity * seconds, seconds / tick_seconds};
}

/// When the car's surface reached the ball there, if it did so at about `tick`.
std::optional<float> tick_of_contact(const Match& match, const FittedCar& car, Vec3 place,
                                     float radius, float tick) {
  const std::vector<int>& ticks = car.ticks;
  constexpr int surely_before = 3;
  const auto next = std::ranges::upper_bound(ticks, static_cast<int>(tick) - surely_before);
  if (next == ticks.begin()) return std::nullopt;
  const Record record = car.records[static_cast<std::size_t>(next - ticks.begin()) - 1];
  constexpr float near = 450;
  if (length_squared(match.records.movement(record).location - lanes_of(place)) > square(near))
    return std::nullopt;

  const RigidBody last = body_of(match.records.state(record));
  const auto gap_at = [&](float when) {
    const RigidBody body = extrapolate(last, (when - static_cast<float>(next[-1])) * tick_seconds);
    return distance_to_hitbox(body, *car.hitbox, place) - radius;
  };
  const float gap = gap_at(tick);
  const float closing = gap_at(tick - 1) - gap;
  constexpr float clearly_closing = 5;  // uu in a tick
  if (closing < clearly_closing || std::abs(gap) > 6 * closing) return std::nullopt;
  // The game notices a contact once the two overlap, which is half a tick after they meet.
  return tick + gap / closing + 0.5F;
}

std::vector<TickHint> contacts_of(const Match& match, std::span<const Record> ball, float radius,
                                  std::span<const FittedCar> cars) {
  constexpr float usual_delay = 1.5F;
  std::vector<TickHint> hints;
  Movement before;
  for (std::size_t i = 0; i < ball.size() && !cars.empty(); ++i) {
    const Movement after = movement_of(match.records.movement(ball[i]));
    const std::optional<Hit> hit = hit_between(std::exchange(before, after), after);
    if (i == 0 || !hit) continue;
    const float guess = static_cast<float>(match.timeline.ticks_until(ball[i].frame)) -
                        usual_delay - hit->ticks_ago;
    for (const FittedCar& car : cars) {
      if (const auto tick = tick_of_contact(match, car, hit->place, radius, guess))
        hints.push_back({i, *tick + hit->ticks_ago});
    }
  }
  return hints;
}

}  // namespace

Ticks::Ticks(const Match& match, Gaps gaps)
    : match_(match),
      gaps_(gaps),
      is_fitted_(static_cast<std::size_t>(match.timeline.size() / block_frames) + 1),
      ticks_(match.records.size()) {}

RecordSeries Ticks::series_of(const Track& track, FrameRange frames) {
  RecordSeries series(match_, track, frames);
  for (std::size_t i = 0; i < series.records.size(); ++i) {
    const Record record = series.records[i];
    const int block = record.frame / block_frames;
    if (!is_fitted_[static_cast<std::size_t>(block)]) fit_block(block);
    series.ticks[i] = ticks_[record.place];
  }
  keep_in_order(series);
  return series;
}

void Ticks::fit_block(int block) {
  is_fitted_[static_cast<std::size_t>(block)] = true;
  const Timeline& timeline = match_.timeline;
  const FrameRange own =
      overlap({block * block_frames, (block + 1) * block_frames}, timeline.all());
  const FrameRange seen{own.first - seen_beyond, own.end + seen_beyond};
  for (int frame = own.first; frame < own.end;) {
    const FrameRange scene = timeline.scene_around(frame, seen);
    fit_part(overlap(own, scene), scene);
    frame = scene.end;
  }
}

/// The cars come first, so that their hits can set the ball's level against theirs.
void Ticks::fit_part(FrameRange own, FrameRange seen) {
  const auto fit = [&](std::span<const Record> records, std::span<const TickHint> hints) {
    std::vector<int> ticks = fit_ticks(match_, records, gaps_, hints);
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (own.contains(records[i].frame)) ticks_[records[i].place] = ticks[i];
    }
    return ticks;
  };

  std::vector<FittedCar> cars;
  for (const CarTrack& car : match_.car_tracks) {
    if (overlap(car.frames, own).size() == 0) continue;
    const Hitbox* hitbox = hitbox_of(match_.player(car.player).body.value_or(0));
    const std::span<const Record> records = car.records_in(overlap(car.frames, seen));
    cars.push_back({hitbox != nullptr ? hitbox : &octane_hitbox, records, fit(records, {})});
  }
  if (gaps_ == Gaps::from_past) cars.clear();
  for (const BallTrack& ball : match_.ball_tracks) {
    if (overlap(ball.frames, own).size() == 0) continue;
    const std::span<const Record> records = ball.records_in(overlap(ball.frames, seen));
    fit(records, contacts_of(match_, records, ball.radius, cars));
  }
}

/// Also within the time that was recorded, so that sampling every tick meets every record.
void Ticks::keep_in_order(RecordSeries& series) const {
  const Timeline& timeline = match_.timeline;
  std::vector<int>& ticks = series.ticks;
  const int last_frame = series.frames.end - 1;
  if (gaps_ == Gaps::from_both_sides && !ticks.empty() && !timeline.continues_after(last_frame))
    ticks.back() = std::min(ticks.back(), static_cast<int>(timeline.ticks_until(last_frame)));
  int frame = series.frames.first;
  int tick = static_cast<int>(std::ceil(timeline.ticks_until(frame)));
  for (std::size_t i = 0; i < ticks.size(); ++i) {
    tick = ticks[i] = std::max(ticks[i], tick + series.records[i].frame - frame);
    frame = series.records[i].frame;
  }
}

}  // namespace runback::rocket_league
