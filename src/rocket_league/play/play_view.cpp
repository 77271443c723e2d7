#include "rocket_league/play/play_view.hpp"

#include <algorithm>

#include "rocket_league/play/field_state.hpp"

namespace runback::rocket_league {

PlayView::PlayView(const Match& whole_match, const Play& its_play)
    : match(whole_match),
      play(its_play),
      knows_danger_(rocket_league::knows_danger(match)),
      field_(match) {
  const FrameRange frames = play.states.covered;
  for (int frame = frames.first; frame < frames.end; frame = match.timeline.next_break(frame)) {
    if (match.timeline.board(frame).phase == Phase::play)
      runs_.push_back({frame, std::min(end_of_episode(match.timeline, frame), frames.end)});
  }
  for (const Event& event : match.events) {
    if (event.type == EventType::kickoff) kickoffs_.push_back(event.frame);
  }
}

int PlayView::shifted(int frame, float seconds) const {
  const auto next = std::ranges::upper_bound(runs_, frame, {}, &FrameRange::first);
  const FrameRange run = next != runs_.begin() ? *std::prev(next) : play.states.covered;
  return std::clamp(match.timeline.frame_after(frame, seconds), run.first, run.end - 1);
}

bool PlayView::is_part_of_kickoff(int frame) const {
  constexpr float seconds = 3.5F;
  const auto next = std::ranges::upper_bound(kickoffs_, frame);
  return next != kickoffs_.begin() && seconds_between(*std::prev(next), frame) <= seconds;
}

Movement PlayView::ball(int frame) const {
  const BallTrack* track = match.ball_at(frame);
  return track != nullptr ? play.states.balls.at(*track, frame) : Movement{};
}

PlayView::Car PlayView::car_on(const CarTrack& track, int frame) const {
  const CarTable& table = play.states.cars;
  const std::size_t row = table.row(track, frame);
  return {table.movements[row], track.player, track.team, table.air[row], table.boost_in(row)};
}

std::optional<PlayView::Car> PlayView::car(PlayerId player, int frame) const {
  const CarTrack* track = match.car_of(player, frame);
  return track != nullptr ? std::optional(car_on(*track, frame)) : std::nullopt;
}

std::vector<PlayView::Car> PlayView::cars(int frame) const {
  field_.move_to(frame);
  std::vector<Car> all;
  all.reserve(field_.cars().size());
  for (const CarTrack* track : field_.cars()) all.push_back(car_on(*track, frame));
  return all;
}

bool PlayView::is_last_defender(const Car& car, int frame) const {
  const float goal_line = (match.arena != nullptr ? *match.arena : standard_arena()).half_length;
  const Vec3 goal(0, car.team == 0 ? -goal_line : goal_line, 0);
  field_.move_to(frame);
  return std::ranges::none_of(field_.cars(), [&](const CarTrack* mate) {
    if (mate->team != car.team || mate->player == car.player) return false;
    const Vec3 place = play.states.cars.at(*mate, frame).location;
    return advance_of(place, car.team) < car.advance() ||
           length_squared(place - goal) < length_squared(car.location - goal);
  });
}

std::span<const Touch> PlayView::touches_between(int after, int last) const {
  const std::size_t first = play.touches_until(after);
  return std::span(play.touches).subspan(first, std::max(first, play.touches_until(last)) - first);
}

const Touch* PlayView::touch_by(PlayerId player, int frame) const {
  const std::span<const Touch> touches = touches_between(frame - 1, frame);
  const auto touch = std::ranges::find(touches, player, &Touch::player);
  return touch != touches.end() ? &*touch : nullptr;
}

std::optional<Danger> PlayView::danger(int frame) const {
  const auto state = knows_danger_ ? field_state_on(match, play.states, frame) : std::nullopt;
  return state ? std::optional(danger_in(*state)) : std::nullopt;
}

std::optional<float> PlayView::advantage(int team, int frame) const {
  const std::optional<Danger> both = danger(frame);
  return both ? std::optional(both->advantage_of(team)) : std::nullopt;
}

}  // namespace runback::rocket_league
