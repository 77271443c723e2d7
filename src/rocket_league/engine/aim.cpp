#include "rocket_league/engine/aim.hpp"

#include <algorithm>
#include <cmath>

#include "rocket_league/game/thresholds.hpp"

namespace runback::practice {

namespace {

Aim aim_for(MomentKind kind) {
  using enum MomentKind;
  switch (kind) {
    case scored:
    case missed:
    case open_net: return Aim::score;
    case conceded:
    case save:
    case no_boost:
    case overcommit:
    case double_commit:
    case own_goal:
    case demolished: return Aim::defend;
    case kickoff: return Aim::kickoff;
    case fifty:
    case beaten: return Aim::challenge;
    case giveaway: return Aim::keep;
    case whiff: return Aim::touch;
    case aerial: return Aim::aerial;
    case mark: break;
  }
  return Aim::free_play;
}

/// A drill does not store its moment's result, so that of a challenge or an aerial is read from the
/// ground that the ball gained.
bool was_success(const Playback& playback, int team, MomentKind kind, Tick key) {
  using enum MomentKind;
  if (kind != kickoff && kind != fifty && kind != aerial) return kind == scored || kind == save;
  const auto before = playback.ball(key);
  const auto after = playback.ball(key + time_to_settle);
  return before && after &&
         advance_of(after->location - before->location, team) >=
             rocket_league::thresholds::challenge_gain;
}

}  // namespace

std::optional<Tick> last_own_touch(const Playback& playback, Seat seat, Tick from, Tick end) {
  std::optional<Tick> last;
  for (auto touch = playback.next_touch(seat, from); touch && *touch < end;
       touch = playback.next_touch(seat, *touch + 1)) {
    last = touch;
  }
  return last;
}

Aim aim_of(const Playback& playback, Seat seat) {
  const Scenario& scenario = playback.scenario();
  if (!scenario.drill || playback.seat_of(scenario.focus.player) != seat) return Aim::free_play;
  return aim_for(scenario.drill->means.value_or(scenario.drill->kind));
}

Tick key_tick_of(const Playback& playback, Seat seat, Tick start) {
  const Scenario& scenario = playback.scenario();
  const Tick focus = playback.tick_of(scenario.focus.time);
  const Aim aim = aim_of(playback, seat);
  if (aim == Aim::kickoff) {
    Tick first = playback.last_tick();
    for (Seat other = 0; other < playback.drivers().size(); ++other)
      first = std::min(first, playback.next_touch(other, start).value_or(first));
    return first;
  }
  // A mark is pressed after what it means.
  const bool is_own_touch = scenario.drill && scenario.drill->kind == MomentKind::mark &&
                            aim != Aim::score && aim != Aim::defend;
  return is_own_touch ? std::min(focus, playback.next_touch(seat, start).value_or(focus)) : focus;
}

Tick end_of_set_up(const Playback& playback, Seat seat, Tick start) {
  const Aim aim = aim_of(playback, seat);
  if (aim == Aim::free_play || aim == Aim::score || aim == Aim::defend) return start;
  const Tick key = key_tick_of(playback, seat, start);
  const auto touch = last_own_touch(playback, seat, start, key - same_touch);
  return touch ? std::min(*touch + same_touch, key - same_touch / 2) : start;
}

float advantage_to_reach(const Playback& playback, Seat seat, Tick start, FieldReader& field) {
  // Whatever the recording had, a team that is worse off than this is in trouble.
  constexpr float least = -0.25F;
  constexpr float clearly = 0.05F;
  const auto& drill = playback.scenario().drill;
  if (!drill) return least;

  const int team = playback.drivers()[seat].team;
  const Tick key = key_tick_of(playback, seat, start);
  const Tick play = aim_of(playback, seat) == Aim::defend
                        ? last_own_touch(playback, seat, start, key + same_touch).value_or(key)
                        : key;
  field.look_at_recording(playback, std::min(play + time_to_settle, playback.last_tick()));
  const float recorded = field.advantage_of(team);

  // A good chance is gone again a moment later, so only a part of it is asked for.
  if (was_success(playback, team, drill->means.value_or(drill->kind), key))
    return std::max(least, recorded - std::max(clearly, 0.3F * std::abs(recorded)));
  return std::max(least, recorded + clearly);
}

}  // namespace runback::practice
