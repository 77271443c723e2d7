#include "rocket_league/shots/meeting.hpp"

#include <algorithm>
#include <limits>

#include "core/format.hpp"
#include "rocket_league/engine/aim.hpp"
#include "rocket_league/game/arena.hpp"

namespace runback::shots {
namespace {

using practice::Playback;
using training::PackType;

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

/// The first of the touches that follow each other as one contact, up to this one.
Tick start_of_contact(const Playback& playback, Seat seat, Tick touch) {
  constexpr Tick one_contact = ticks_per_second / 5;
  return playback.next_touch(seat, std::max(0, touch - one_contact)).value_or(touch);
}

/// After the last touch and before the goal line, when the car was nearest to the ball.
Tick best_chance_to_save(const Playback& playback, Seat seat, Tick end) {
  const Tick shot = last_touch(playback, 0, end).value_or(0);
  Tick best = shot;
  float least = std::numeric_limits<float>::max();
  for (Tick tick = shot + ticks_per_second / 10; tick < end; ++tick) {
    const auto ball = playback.ball(tick);
    const auto car = playback.car(seat, tick);
    if (!ball || std::abs(ball->location.y) > playback.arena().half_length) break;
    const float distance = car ? glm::distance(car->body.location, ball->location) : least;
    if (distance < least) std::tie(least, best) = std::pair(distance, tick);
  }
  if (best == shot) fail("the ball went in too soon after its last touch for a save");
  return best;
}

Tick tick_of_meeting(const Playback& playback, Seat seat, MomentKind kind) {
  const Tick start = playback.tick_of(playback.scenario().takeover.time);
  const Tick key = practice::key_tick_of(playback, seat, start);
  if (kind == MomentKind::whiff) return key;

  const auto own = practice::last_own_touch(playback, seat, 0, key + practice::same_touch / 3);
  if (kind == MomentKind::conceded && (!own || own != last_touch(playback, 0, key)))
    return best_chance_to_save(playback, seat, playback.goal().value_or(playback.last_tick()));
  if (!own) fail("you do not touch the ball in it");
  return start_of_contact(playback, seat, *own);
}

}  // namespace

std::optional<Tick> last_touch(const Playback& playback, Tick from, Tick end) {
  std::optional<Tick> last;
  for (Seat seat = 0; seat < playback.drivers().size(); ++seat)
    last = std::max(last, practice::last_own_touch(playback, seat, from, end));
  return last;
}

Meeting meeting_in(const Playback& playback, Seat seat) {
  const Scenario& scenario = playback.scenario();
  const MomentKind kind =
      scenario.drill ? scenario.drill->means.value_or(scenario.drill->kind) : MomentKind::mark;
  Meeting meeting{.type = type_for(kind)};
  meeting.tick = tick_of_meeting(playback, seat, kind);

  for (std::size_t index = scenario.frames.size(); index-- > 0;) {
    const std::vector<Scenario::Ball>& balls = scenario.frames[index].balls;
    if (playback.tick_of_frame(index) >= meeting.tick || balls.empty() || !balls[0].recorded)
      continue;
    meeting.ball = balls[0];
    meeting.ball_tick = playback.tick_of(balls[0], index);
    return meeting;
  }
  fail("it begins too late to show how the ball came");
}

}  // namespace runback::shots
