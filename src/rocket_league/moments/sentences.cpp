#include "rocket_league/moments/sentences.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/kinds.hpp"

namespace runback::rocket_league {
namespace {

std::string when(const Match& match, int frame) {
  const Scoreboard& board = match.timeline.board(frame);
  return board.clock ? "at " + to_string(ClockTime{*board.clock, board.overtime})
                     : formatted("on frame {}", frame);
}

/// How the player stands on one frame.
class Situation {
 public:
  Situation(const Match& match, PlayerId player, int frame)
      : match_(match),
        frame_(frame),
        car_(match.car_of(player, frame)),
        states_(match, {frame, frame + 1}) {}

  std::string defence() const {
    if (car_ == nullptr) return "while demolished";
    const float own = advance_of(states_.cars.at(*car_, frame_).location, car_->team);
    int mates = 0;
    int behind = 0;
    for (const Player& player : match_.players) {
      const CarTrack* mate = match_.car_of(player.id, frame_);
      if (mate == nullptr || mate == car_ || mate->team != car_->team) continue;
      ++mates;
      if (advance_of(states_.cars.at(*mate, frame_).location, mate->team) < own) ++behind;
    }
    const char* place = own < 0 ? "in your half" : "in the opponents' half";
    return (mates > 0 && behind == 0 ? "last back" : place) + boost();
  }

  std::string boost() const {
    const auto amount =
        car_ != nullptr ? states_.cars.boost_in(states_.cars.row(*car_, frame_)) : std::nullopt;
    return amount ? formatted(" with {:.0f} boost", *amount) : "";
  }

  RigidBody ball() const {
    const BallTrack* track = match_.ball_at(frame_);
    return track != nullptr ? states_.balls.at(*track, frame_) : RigidBody{};
  }

  std::string half() const {
    return car_ != nullptr && advance_of(ball().location, car_->team) < 0 ? "your half"
                                                                          : "the opponents' half";
  }

  int team() const { return car_ != nullptr ? car_->team : 0; }

 private:
  const Match& match_;
  int frame_;
  const CarTrack* car_;
  States states_;
};

// The game shows speeds in km/h, with 100 uu to the metre.
float metres(float units) {
  return std::round(units / 100);
}

std::string speed_of(const RigidBody& ball) {
  return formatted("{:.0f} km/h", glm::length(ball.velocity) * 0.036F);
}

const char* result_for(int team, std::optional<int> winner) {
  if (!winner) return "Drew";
  return winner == team ? "Won" : "Lost";
}

bool is_stopped(const Match& match, int frame, PlayerId player) {
  const Timeline& timeline = match.timeline;
  const Play play(match, {timeline.frame_after(frame, -0.5F),
                          timeline.frame_after(frame, thresholds::shot_seconds) + 1});
  return std::ranges::any_of(shots_in(match, play), [&](const Shot& shot) {
    return shot.touch.frame == frame && shot.touch.player == player && shot.outcome == Shot::saved;
  });
}

std::string about_mark(const Match& match, const Moment& moment, PlayerId player) {
  const std::string time = when(match, moment.frame);
  if (!moment.goal) return "Marked the play " + time;
  const bool is_ours = kind_of_goal(match, *moment.goal, player) == MomentKind::scored;
  const Goal& goal = match.goals[static_cast<std::size_t>(*moment.goal - 1)];
  if (is_ours && goal.player == player) return "Marked your goal " + time;
  return formatted("Marked {} {}", is_ours ? "your team's goal" : "a goal against", time);
}

}  // namespace

std::string sentence_about(const Match& match, const Moment& moment, PlayerId player) {
  using enum MomentKind;
  const MomentKind kind = moment.kind.value_or(mark);
  if (kind == mark) return about_mark(match, moment, player);
  if (kind == kickoff) return sentence_about(match, kickoff_at(match, moment.frame), player);

  // At a goal the ball has stopped, and a hit can take a moment to show.
  const Timeline& timeline = match.timeline;
  int frame = moment.frame;
  if (kind == scored) frame = timeline.frame_after(frame, -0.15F);
  if (kind == conceded) frame = timeline.frame_after(frame, -1);
  if (kind == missed) frame = timeline.clamp(frame + 2);
  const Situation now(match, player, frame);
  const std::string time = when(match, moment.frame);
  switch (kind) {
    case scored: return formatted("Scored {}, at {}", time, speed_of(now.ball()));
    case missed:
      return formatted(
          "Shot {} at {}, and {}", time, speed_of(now.ball()),
          is_stopped(match, moment.frame, player) ? "an opponent stopped it" : "did not score");
    case conceded: return formatted("Conceded {}, {}", time, now.defence());
    case save: return formatted("Saved {}{}", time, now.boost());
    case fifty:
      return formatted(
          "{} a 50-50 {}, in {}",
          result_for(now.team(), winner_of(match, {.frame = frame, .ball = now.ball()})), time,
          now.half());
    case giveaway: return formatted("Gave the ball away {}, in {}", time, now.half());
    case whiff:
      return formatted("Missed the ball {}, {:.0f} m up in {}", time, metres(now.ball().location.z),
                       now.half());
    case aerial:
      return formatted("Aerial {}, {:.0f} m up{}", time, metres(now.ball().location.z),
                       now.boost());
    default: return formatted("Faced a shot {}, {}", time, now.defence());
  }
}

std::string sentence_about(const Match& match, const Kickoff& kickoff, PlayerId player) {
  const int team = kickoff.takers[1] == player ? 1 : 0;
  std::string text =
      formatted("{} the kickoff {}", result_for(team, kickoff.winner), when(match, kickoff.frame));
  if (kickoff.goal)
    text += kickoff.goal->team == team ? ", and a goal followed" : ", and a goal against followed";
  return text;
}

}  // namespace runback::rocket_league
