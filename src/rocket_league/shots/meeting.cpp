#include "rocket_league/shots/meeting.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "rocket_league/engine/aim.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/balls.hpp"

namespace runback::shots {
namespace {

using practice::Playback;
using training::PackType;

// Touches this close together are one.
constexpr Tick one_contact = ticks_per_second / 5;

std::optional<PackType> type_for(MomentKind kind) {
  using enum MomentKind;
  switch (kind) {
    case scored:
    case missed:
    case open_net: return PackType::striker;
    case conceded:
    case save: return PackType::goalie;
    case aerial:
    case whiff:
    case mark: return std::nullopt;
    case no_boost: fail("it is about boost, and a shot has no pads and no amount of boost");
    case own_goal: fail("the ball was not going in, and the game counts only saves and goals");
    case kickoff:
    case fifty:
    case beaten:
    case giveaway:
    case overcommit:
    case double_commit:
    case demolished: break;
  }
  fail("it is about the other cars, and a shot has only yours");
}

/// Between the last touch and the goal line: when the car was nearest to the ball, and on the line.
std::vector<Tick> chances_to_save(const Playback& playback, Seat seat) {
  const Tick goal = playback.goal().value_or(playback.last_tick());
  const float line = playback.arena().half_length - rocket_league::standard_ball.radius;
  std::vector<std::pair<float, Tick>> distances;
  for (Tick tick = last_touch(playback, 0, goal).value_or(0) + one_contact; tick < goal; ++tick) {
    const auto ball = playback.ball(tick);
    const auto car = playback.car(seat, tick);
    if (!ball || std::abs(ball->location.y) > line) break;
    if (car) distances.emplace_back(glm::distance(car->body.location, ball->location), tick);
  }
  if (distances.empty()) fail("the ball went in too soon after its last touch for a save");
  const Tick nearest = std::ranges::min(distances).second;
  const Tick last = distances.back().second;
  return last - nearest > one_contact ? std::vector{nearest, last} : std::vector{nearest};
}

std::vector<Tick> ticks_of_meetings(const Playback& playback, Seat seat, MomentKind kind) {
  const Tick start = playback.tick_of(playback.scenario().takeover.time);
  const Tick key = practice::key_tick_of(playback, seat, start);
  if (kind == MomentKind::whiff) return {key};

  const auto own = practice::last_own_touch(playback, seat, 0, key + practice::same_touch / 3);
  if (kind == MomentKind::conceded && (!own || own != last_touch(playback, 0, key)))
    return chances_to_save(playback, seat);
  if (!own) fail("you do not touch the ball in it");
  return {playback.next_touch(seat, std::max(0, *own - one_contact)).value_or(*own)};
}

Meeting meeting_at(const Playback& playback, Seat seat, Tick tick) {
  const std::vector<Scenario::Frame>& frames = playback.scenario().frames;
  for (std::size_t index = frames.size(); index-- > 0;) {
    if (playback.tick_of_frame(index) >= tick || frames[index].balls.empty()) continue;
    const Scenario::Ball& ball = frames[index].balls.front();
    if (!ball.recorded && ball.velocity != Vec3{0}) continue;  // a resting ball is not sent
    if (ball.carrier) fail("the ball is stuck to a car");
    const Tick ball_tick = playback.tick_of(ball, index);
    if (playback.last_touch_by_others(seat, playback.tick_of_frame(index) + 1, tick + 1))
      fail("another car touches the ball at the same time");
    return {tick, ball, ball_tick};
  }
  fail("it begins too late to show how the ball came");
}

}  // namespace

std::optional<Tick> last_touch(const Playback& playback, Tick from, Tick end) {
  std::optional<Tick> last;
  for (Seat seat = 0; seat < playback.drivers().size(); ++seat)
    last = std::max(last, practice::last_own_touch(playback, seat, from, end));
  return last;
}

std::vector<Meeting> meetings_in(const Playback& playback, Seat seat) {
  const auto& drill = playback.scenario().drill;
  const MomentKind kind = drill ? drill->means.value_or(drill->kind) : MomentKind::mark;
  const std::optional<PackType> type = type_for(kind);
  std::vector<Meeting> meetings;
  for (const Tick tick : ticks_of_meetings(playback, seat, kind))
    meetings.emplace_back(meeting_at(playback, seat, tick)).type = type;
  return meetings;
}

}  // namespace runback::shots
