#include "rocket_league/engine/advice.hpp"

#include <cmath>

#include "core/format.hpp"

namespace runback::practice {

namespace {

constexpr float uu_in_a_metre = 100;

std::string how_it_was_missed(const Approach& nearest) {
  constexpr float far = 1'200;
  constexpr float moving = 400;
  const float metres = std::max(nearest.gap / uu_in_a_metre, 0.1F);
  const Vec3 apart = glm::abs(nearest.ball);
  if (nearest.gap < far && apart.z > apart.x && apart.z > apart.y)
    return formatted("You were {:.1f} m too {}.", metres, nearest.ball.z > 0 ? "low" : "high");
  if (nearest.gap >= far || nearest.car_speed < moving)
    return formatted("You came no nearer to the ball than {:.1f} m.", metres);
  if (apart.y > apart.x) {
    return formatted("You were {:.1f} m too far to the {}.", metres,
                     nearest.ball.y > 0 ? "left" : "right");
  }
  return formatted("You were about {:.2f} s {}.", std::max(nearest.gap / nearest.car_speed, 0.01F),
                   nearest.ball.x > 0 ? "late" : "early");
}

std::string without_a_hit(Aim aim, const Verdict& verdict) {
  if (verdict.outcome == Outcome::demolished) return "You were demolished on the way to the ball.";
  if (verdict.first_touch) {
    return aim == Aim::aerial ? "You touched the ball, but not high in the air."
                              : "You set the ball up, but did not hit it again.";
  }
  if (verdict.outcome == Outcome::goal) return "The ball went in without you.";
  return verdict.nearest ? how_it_was_missed(*verdict.nearest) : "The play ended before your turn.";
}

/// Such as ", 0.4 s sooner than in the match".
std::string timing_of(const Engine& engine, const Hit& hit) {
  const Playback& playback = engine.playback();
  const Tick key = key_tick_of(playback, engine.seat(), engine.start());
  const auto recorded = playback.next_touch(engine.seat(), key - ticks_per_second / 4);
  if (!recorded || *recorded > key + ticks_per_second / 4) return "";
  const float later = seconds_in(hit.tick - *recorded);
  if (std::abs(later) < 0.1F) return "";
  return formatted(", {:.1f} s {} than in the match", std::abs(later),
                   later > 0 ? "later" : "sooner");
}

std::string_view what_went_wrong(Aim aim, const Verdict& verdict) {
  if (verdict.outcome == Outcome::conceded) return "the opponents scored";
  if (verdict.outcome == Outcome::demolished) return "you were demolished";
  if (aim == Aim::score || aim == Aim::free_play) return "it did not go in";
  if (verdict.opponents_have_it) return "it went to the opponents";
  if (aim == Aim::defend) return "it stayed a danger to your goal";
  return verdict.surplus < 0 ? "your team got too little out of it" : "it gained no ground";
}

}  // namespace

std::string_view grade_of(const Verdict& verdict) {
  if (!verdict.is_success()) return verdict.hit ? "D" : "F";
  if (verdict.outcome == Outcome::goal || verdict.surplus >= 0.3F) return "A";
  return verdict.surplus >= 0.1F ? "B" : "C";
}

std::string advice_for(const Engine& engine, const Verdict& verdict) {
  const Aim aim = aim_of(engine.playback(), engine.seat());
  if (!verdict.hit) return without_a_hit(aim, verdict);
  const std::string hit = formatted("You hit the ball at {:.0f} km/h{}",
                                    kilometres_an_hour(glm::length(verdict.hit->ball_velocity)),
                                    timing_of(engine, *verdict.hit));
  if (verdict.is_success()) return hit + ".";
  return formatted("{}, but {}.", hit, what_went_wrong(aim, verdict));
}

}  // namespace runback::practice
