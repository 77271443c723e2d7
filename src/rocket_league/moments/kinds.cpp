#include "rocket_league/moments/kinds.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/game/hitboxes.hpp"
#include "rocket_league/game/thresholds.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/moments/sentences.hpp"

namespace runback::rocket_league {
namespace {

class KindFinder {
 public:
  KindFinder(const Match& match, const Play& play, PlayerId player)
      : match_(match), play_(play), player_(player), shots_(shots_in(match, play)) {}

  std::vector<Moment> find() && {
    for (const Shot& shot : shots_) {
      const Touch& touch = shot.touch;
      if (touch.player == player_ && is_miss(shot)) add(MomentKind::missed, touch.frame);
      if (faces_without_boost(shot)) add(MomentKind::no_boost, touch.frame);
    }
    find_saves();
    for (const Touch& touch : play_.touches) {
      if (touch.player != player_ || is_part_of_kickoff(touch.frame)) continue;
      if (touch.contested) add(MomentKind::fifty, touch.frame);
      if (touch.aerial) add(MomentKind::aerial, touch.frame);
      if (gives_away(touch)) add(MomentKind::giveaway, touch.frame);
    }
    for (const CarTrack& car : match_.car_tracks) {
      if (car.player == player_) find_whiffs(car);
    }
    std::ranges::stable_sort(moments_, {}, &Moment::frame);
    return std::move(moments_);
  }

 private:
  float seconds_between(int from, int to) const {
    return match_.timeline.time(to) - match_.timeline.time(from);
  }

  /// One flight or one scramble is one moment. Each kind is added in order.
  void add(MomentKind kind, int frame) {
    constexpr float same_moment_seconds = 2;
    std::optional<int>& last = last_frames_[static_cast<std::size_t>(kind)];
    const bool repeats = kind != MomentKind::save && kind != MomentKind::missed && last &&
                         seconds_between(*last, frame) < same_moment_seconds;
    last = frame;
    if (!repeats) moments_.push_back({.frame = frame, .kind = kind});
  }

  /// Until just after the ball first leaves the spot.
  bool is_part_of_kickoff(int frame) const {
    constexpr float seconds = 3.5F;
    const int first = match_.timeline.frame_after(frame, -seconds);
    return std::ranges::any_of(std::ranges::lower_bound(play_.events, first, {}, &Event::frame),
                               std::ranges::upper_bound(play_.events, frame, {}, &Event::frame),
                               [](const Event& event) { return event.type == EventType::kickoff; });
  }

  /// The game also credits a kickoff's touch as a shot, and the first of two touches that score.
  bool is_miss(const Shot& shot) const {
    const Touch& touch = shot.touch;
    const Goal* goal = goal_after(match_, touch.frame, thresholds::follow_up_seconds);
    return shot.outcome != Shot::goal && touch.outcome != Touch::goal &&
           (goal == nullptr || goal->team != touch.team) && !is_part_of_kickoff(touch.frame);
  }

  void find_saves() {
    for (const Event& event : play_.events) {
      if (event.type != EventType::save || event.player != player_) continue;
      // A save can be credited after the play has stopped.
      const Touch* touch = touch_behind(match_, play_, event);
      const bool is_in_play = match_.timeline.board(event.frame).phase == Phase::play;
      if (is_in_play || touch != nullptr)
        add(MomentKind::save, is_in_play ? event.frame : touch->frame);
    }
  }

  bool faces_without_boost(const Shot& shot) const {
    const int frame = shot.touch.frame;
    const CarTrack* car = match_.car_of(player_, frame);
    if (car == nullptr || car->team == shot.touch.team || shot.outcome == Shot::missed ||
        is_part_of_kickoff(frame)) {
      return false;
    }
    const CarTable& cars = play_.states.cars;
    return cars.boost_in(cars.row(*car, frame)).value_or(100) < thresholds::empty_tank &&
           advance_of(cars.at(*car, frame).location, car->team) <
               advance_of(shot.touch.ball.location, car->team);
  }

  bool gives_away(const Touch& touch) const {
    if (touch.contested || touch.outcome != Touch::lost) return false;
    const std::size_t later = play_.touches_until(touch.frame);
    if (later == play_.touches.size()) return false;
    const Touch& next = play_.touches[later];
    const auto is_this = [&](const Shot& shot) { return shot.touch.frame == touch.frame; };
    if (next.contested || seconds_between(touch.frame, next.frame) > thresholds::giveaway_seconds ||
        std::ranges::any_of(shots_, is_this)) {
      return false;
    }
    return std::ranges::none_of(match_.players, [&](const Player& other) {
      const CarTrack* car = match_.car_of(other.id, touch.frame);
      return car != nullptr && car->team != touch.team &&
             glm::distance(play_.states.cars.at(*car, touch.frame).location, touch.ball.location) <
                 thresholds::unpressed_distance;
    });
  }

  void find_whiffs(const CarTrack& car) {
    for (const BallTrack& ball : match_.ball_tracks) {
      const FrameRange frames = overlap(overlap(car.frames, ball.frames), play_.states.frames);
      const auto apart = [&](int frame) {
        return length_squared(play_.states.balls.at(ball, frame).location -
                              play_.states.cars.at(car, frame).location);
      };
      constexpr int approach_frames = 10;
      constexpr float car_reach = 100;
      for (int frame = frames.first + approach_frames; frame + 1 < frames.end; ++frame) {
        const float now = apart(frame);
        if (now > square(ball.radius + car_reach + thresholds::whiff_gap) ||
            now >= apart(frame - 1) || now > apart(frame + 1)) {
          continue;
        }
        if (is_whiff(car, ball, frame - approach_frames, frame)) add(MomentKind::whiff, frame);
      }
    }
  }

  /// The car is nearest to the ball on `frame`.
  bool is_whiff(const CarTrack& car, const BallTrack& ball, int approach, int frame) const {
    const States& states = play_.states;
    const Timeline& timeline = match_.timeline;
    const AirState air = states.cars.air[states.cars.row(car, frame)];
    if (timeline.board(frame).phase != Phase::play || air.on_ground ||
        !(air.jumped || air.flipped) || is_part_of_kickoff(frame)) {
      return false;
    }
    // A car that flies on beside the ball that it has hit is not trying to hit it again.
    const Touch* own =
        play_.last_touch(frame, [&](const Touch& touch) { return touch.player == player_; });
    if (own != nullptr && seconds_between(own->frame, frame) < thresholds::follow_through_seconds)
      return false;
    const Vec3 place = states.balls.at(ball, frame).location;
    const RigidBody& earlier = states.cars.at(car, approach);
    const Vec3 way = place - earlier.location;
    const std::size_t before =
        play_.touches_until(timeline.frame_after(frame, -thresholds::whiff_quiet_seconds));
    const auto after = std::span(play_.touches).subspan(before);
    const int until = timeline.frame_after(frame, thresholds::whiff_quiet_seconds);
    // Someone else's touch before it took the ball away, and the player's own after it made up for
    // it.
    const auto explains = [&](const Touch& touch) {
      return touch.frame <= frame + 2 || touch.player == player_;
    };
    return distance_to_hitbox(states.cars.at(car, frame), octane_hitbox, place) - ball.radius <
               thresholds::whiff_gap &&
           glm::dot(earlier.velocity, way) > thresholds::whiff_closing_speed * glm::length(way) &&
           std::ranges::none_of(after.first(play_.touches_until(until) - before), explains);
  }

  const Match& match_;
  const Play& play_;
  PlayerId player_;
  std::vector<Shot> shots_;
  std::vector<Moment> moments_;
  std::array<std::optional<int>, moment_kind_names.size()> last_frames_;
};

/// A player who is demolished at the moment is still in the match.
bool is_in_match(const Match& match, PlayerId player, int frame) {
  constexpr float respawn_seconds = 3.5F;
  return car_in_window(match, player,
                       {match.timeline.frame_after(frame, -respawn_seconds), frame + 1},
                       frame) != nullptr;
}

void add_goals(const Match& match, PlayerId player, std::vector<Moment>& moments) {
  for (int number = 1; const Goal& goal : match.goals) {
    const int frame = match.frame_showing(goal);
    const MomentKind kind = kind_of_goal(match, number, player);
    if (kind == MomentKind::scored ? goal.player == player : is_in_match(match, player, frame))
      moments.push_back({frame, number, {}, kind});
    ++number;
  }
}

}  // namespace

std::vector<MomentKind> all_moment_kinds() {
  std::vector<MomentKind> kinds(moment_kind_names.size());
  for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<MomentKind>(i);
  return kinds;
}

MomentKind parse_moment_kind(std::string_view name) {
  for (const MomentKind kind : all_moment_kinds()) {
    if (equal_ignoring_ascii_case(name_of(kind), name)) return kind;
  }
  fail("\"{}\" is not a kind; choose from: {}, or all", name, joined(moment_kind_names, ", "));
}

std::vector<MomentKind> parse_moment_kinds(std::string_view text) {
  std::vector<MomentKind> kinds;
  for (const std::string_view word : split_list(text)) {
    if (equal_ignoring_ascii_case(word, "all")) return all_moment_kinds();
    kinds.push_back(parse_moment_kind(word));
  }
  return kinds;
}

MomentKind kind_of_goal(const Match& match, int number, PlayerId player) {
  const Goal& goal = match.goals[static_cast<std::size_t>(number - 1)];
  const CarTrack* car = car_in_window(match, player, match.timeline.all(), goal.frame);
  const int team = car != nullptr ? car->team : match.player(player).team;
  return goal.team == team ? MomentKind::scored : MomentKind::conceded;
}

std::vector<Moment> moments_in_play(const Match& match, const Play& play, PlayerId player) {
  return KindFinder(match, play, player).find();
}

std::vector<Found> moments_of(const Match& match, PlayerId player,
                              std::span<const MomentKind> kinds) {
  using enum MomentKind;
  if (player < 0 || player >= std::ssize(match.players)) fail("there is no player {}", player);
  if (match.timeline.size() == 0) return {};
  const auto wants = [&](MomentKind kind) { return std::ranges::find(kinds, kind) != kinds.end(); };
  std::vector<Moment> moments;
  if (std::ranges::any_of(std::array{missed, save, fifty, giveaway, whiff, aerial, no_boost},
                          wants))
    moments = moments_in_play(match, Play(match), player);
  add_goals(match, player, moments);
  for (Moment& moment : marked_moments(match)) {
    moment.kind = mark;
    if (is_in_match(match, player, moment.frame)) moments.push_back(moment);
  }
  std::erase_if(moments, [&](const Moment& moment) { return !wants(moment.kind.value_or(mark)); });

  std::vector<Found> found;
  const auto add = [&](const Moment& moment, std::string text) {
    const Scoreboard& board = match.timeline.board(moment.frame);
    found.push_back({moment, player, board.clock, board.overtime, std::move(text)});
  };
  for (const Moment& moment : moments) add(moment, sentence_about(match, moment, player));
  for (const Kickoff& taken : wants(kickoff) ? kickoffs_of(match) : std::vector<Kickoff>()) {
    if (taken.takers[0] == player || taken.takers[1] == player)
      add({.frame = taken.frame, .kind = kickoff}, sentence_about(match, taken, player));
  }
  std::ranges::stable_sort(found, {}, [](const Found& each) { return each.moment.frame; });
  return found;
}

Moment moment_of_kind(const Match& match, PlayerId player, MomentKind kind, int frame) {
  for (const Found& found : moments_of(match, player, std::array{kind})) {
    if (found.moment.frame == frame) return found.moment;
  }
  fail("the replay no longer has this moment");
}

}  // namespace runback::rocket_league
