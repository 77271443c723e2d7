#include "rocket_league/moments/sentences.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/format.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/players.hpp"

namespace runback::rocket_league {
namespace {

using enum MomentKind;

std::string speed_of(const Movement& ball) {
  return formatted("{:.0f} km/h", kilometres_an_hour(glm::length(ball.velocity)));
}

std::string_view words_for_fault(MomentKind fault) {
  switch (fault) {
    case own_goal: return "from your own touch";
    case overcommit: return "after you went forward as the last defender";
    case double_commit: return "after you went for the same ball as a teammate";
    case giveaway: return "after you gave the ball away";
    case whiff: return "after you missed the ball";
    case beaten: return "after you were beaten to the ball";
    case demolished: return "after you were demolished";
    case fifty: return "after you lost a 50-50";
    case kickoff: return "after you lost the kickoff";
    default: return "after you faced a shot without boost";
  }
}

class Sentence {
 public:
  Sentence(const PlayView& view, const Found& found)
      : view_(view),
        found_(found),
        frame_(found.moment.frame),
        team_(team_at(view.match, found.player, frame_)),
        when_(found.clock ? "at " + to_string(ClockTime{*found.clock, found.overtime})
                          : formatted("on frame {}", frame_)) {}

  std::string text() const {
    switch (found_.moment.kind.value_or(mark)) {
      case mark: return about_mark();
      case scored: return about_goal();
      case missed: return about_miss();
      case conceded: return about_goal_against();
      case save: return formatted("Saved {}{}", when_, boost(frame_));
      case kickoff: return about_kickoff();
      case fifty: return about_fifty();
      case giveaway: return formatted("Gave the ball away {}, in {}{}", when_, half(), goal());
      case whiff: return formatted("Missed the ball {}, {}{}{}", when_, place(), tank(), goal());
      case aerial: return formatted("Aerial {}, {:.0f} m up{}", when_, height(), boost(frame_));
      case no_boost: return formatted("Faced a shot {}, {}{}", when_, defence(frame_), goal());
      case overcommit:
        return formatted("Went forward as the last defender {}, and the ball got behind you{}",
                         when_,
                         found_.result == Result::conceded ? "; a goal against followed" : "");
      case double_commit:
        return formatted("Went for a ball {} that a teammate was nearer to{}", when_, goal());
      case beaten:
        return formatted("Beaten to the ball {}, {}{}{}", when_, place(), tank(), goal());
      case open_net:
        return formatted("Did not score {}, {:.0f} m from an open net", when_, metres_to_goal());
      case own_goal: return formatted("Put the ball into your own goal {}", when_);
      case demolished: return formatted("Demolished {} as the last defender{}", when_, goal());
    }
    return {};
  }

 private:
  float height() const { return std::round(view_.ball(frame_).location.z / 100); }

  float metres_to_goal() const {
    const Vec3 ball = view_.ball(frame_).location;
    return std::hypot(ball.x, standard_arena().half_length - advance_of(ball, team_)) / 100;
  }

  static const char* half_of(float advance) {
    return advance < 0 ? "your half" : "the opponents' half";
  }

  const char* half() const { return half_of(advance_of(view_.ball(frame_).location, team_)); }

  std::string place() const {
    return height() <= 1 ? formatted("on the ground in {}", half())
                         : formatted("{:.0f} m up in {}", height(), half());
  }

  std::string boost(int frame) const {
    const auto car = view_.car(found_.player, frame);
    return car && car->boost ? formatted(" with {:.0f} boost", *car->boost) : "";
  }

  const char* tank() const { return found_.cause == no_boost ? ", with an empty tank" : ""; }

  const char* goal() const {
    return found_.result == Result::conceded ? ", and a goal against followed" : "";
  }

  std::string defence(int frame) const {
    const auto car = view_.car(found_.player, frame);
    if (!car) return "while demolished";
    const bool has_mates = std::ranges::count(view_.cars(frame), team_, &PlayView::Car::team) > 1;
    if (has_mates && view_.is_last_defender(*car, frame)) return "last back" + boost(frame);
    return formatted("in {}{}", half_of(car->advance()), boost(frame));
  }

  std::string about_mark() const {
    const std::optional<int> number = found_.moment.goal;
    if (!number) return "Marked the play " + when_;
    const Goal& goal = view_.match.goals[static_cast<std::size_t>(*number - 1)];
    if (goal.team != team_) return "Marked a goal against " + when_;
    return (goal.player == found_.player ? "Marked your goal " : "Marked your team's goal ") +
           when_;
  }

  std::string about_miss() const {
    const Touch* touch = view_.touch_by(found_.player, frame_);
    return formatted("Shot {} at {}, and {}", when_,
                     speed_of(touch != nullptr ? touch->ball : view_.ball(frame_)),
                     found_.result == Result::saved ? "an opponent stopped it" : "did not score");
  }

  std::string about_goal() const {
    // At a goal the ball has stopped. If it stood still before, the recording has lost it.
    const Movement ball = view_.ball(view_.shifted(frame_, -0.15F));
    if (kilometres_an_hour(glm::length(ball.velocity)) < 1) return formatted("Scored {}", when_);
    return formatted("Scored {}, at {}", when_, speed_of(ball));
  }

  std::string about_goal_against() const {
    if (found_.cause) return formatted("Conceded {}, {}", when_, words_for_fault(*found_.cause));
    return formatted("Conceded {}, {}{}", when_, defence(view_.shifted(frame_, -1)),
                     was_away() ? "; a teammate was last back" : "");
  }

  /// Not every mistake is found, so only a player who was out of the play is excused.
  bool was_away() const {
    const int shot = view_.shifted(frame_, -thresholds::decision_seconds);
    const std::optional<PlayView::Car> car = view_.car(found_.player, shot);
    if (!car || !found_.impact) return false;
    const auto is_own = [&](const Touch& touch) { return touch.player == found_.player; };
    const auto defends = [&](const PlayView::Car& mate) {
      return mate.team == car->team && mate.player != car->player &&
             view_.is_last_defender(mate, shot);
    };
    return std::ranges::any_of(view_.cars(shot), defends) &&
           std::ranges::none_of(
               view_.touches_between(view_.shifted(frame_, -thresholds::blame_seconds), frame_),
               is_own);
  }

  /// A draw says what each team got from it.
  std::string about_challenge(std::string_view what, const Challenge& challenge) const {
    if (challenge.winner)
      return formatted("{} {}", challenge.winner == team_ ? "Won" : "Lost", what);
    const bool is_trade = challenge.next_team && advance_of(challenge.way, *challenge.next_team) <=
                                                     -thresholds::ground_given_up;
    if (!is_trade) return formatted("Drew {}", what);
    return formatted("Drew {}: {}", what,
                     challenge.next_team == team_ ? "your team lost ground, but got the ball"
                                                  : "your team gained ground, but lost the ball");
  }

  std::string about_fifty() const {
    const Touch* touch = view_.touch_by(found_.player, frame_);
    return about_challenge(formatted("a 50-50 {}, in {}{}", when_, half(), tank()),
                           touch != nullptr ? challenge_at(view_, *touch) : Challenge{});
  }

  std::string about_kickoff() const {
    const Kickoff taken = kickoff_at(view_, frame_);
    if (!taken.is_played_out()) return "Took the kickoff " + when_;
    std::string text = about_challenge("the kickoff " + when_, taken.challenge);
    if (taken.goal)
      text += taken.goal->team == team_ ? ", and a goal followed" : ", and a goal against followed";
    return text;
  }

  const PlayView& view_;
  const Found& found_;
  int frame_;
  int team_;
  std::string when_;
};

}  // namespace

Found described(const Appraiser& appraiser, const Moment& moment, PlayerId player) {
  Found found = appraiser.appraise(moment, player);
  found.text = Sentence(appraiser.view(), found).text();
  return found;
}

}  // namespace runback::rocket_league
