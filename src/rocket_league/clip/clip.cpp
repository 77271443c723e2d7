#include "rocket_league/clip/clip.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "core/only_if.hpp"
#include "rocket_league/clip/start.hpp"
#include "rocket_league/clip/window.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/moments/players.hpp"
#include "rocket_league/moments/sentences.hpp"
#include "rocket_league/motion/motion.hpp"

namespace runback::rocket_league {
namespace {

/// Drops digits that an estimate does not have. `steps` is how many to the unit remain.
template <class Number>
Number rounded(Number value, float steps) {
  return glm::round(value * static_cast<Number>(steps)) / static_cast<Number>(steps);
}

double seconds_between(const Timeline& timeline, int from, int to) {
  return rounded(double{timeline.time(to)} - timeline.time(from), 1e6);
}

Scenario::Body body_on(Motion& motion, const Track& track, int frame) {
  const TimedBody timed = motion.body_on(track, frame);
  Scenario::Body body{timed.body, timed.rotator, timed.recorded, timed.tick};
  // The wire can express quaternions that are too long, though the game sends none.
  if (std::abs(glm::length(body.rotation) - 1) > 1e-4F)
    body.rotation = glm::normalize(body.rotation);
  if (!body.recorded) {
    body.location = rounded(body.location, 100);
    body.velocity = rounded(body.velocity, 100);
    body.angular_velocity = rounded(body.angular_velocity, 10'000);
  }
  return body;
}

Scenario::Car car_on(const Match& match, const States& states, Motion& motion,
                     const CarTrack& track, int frame) {
  Scenario::Car car{body_on(motion, track, frame), track.player};
  if (const auto boost = states.cars.boost_in(states.cars.row(track, frame)))
    car.boost = rounded(*boost, 100);

  const Controls controls = motion.controls_on(track, frame);
  car.unknown = {.throttle = match.unknown.has_any(Fact::throttle),
                 .steer = match.unknown.has_any(Fact::steer),
                 .handbrake = match.unknown.has_any(Fact::handbrake),
                 .boosting = match.unknown.has_any(Fact::moves)};
  if (!car.unknown.throttle) car.throttle = rounded(controls.throttle, 10'000);
  if (!car.unknown.steer) car.steer = rounded(controls.steer, 10'000);
  car.handbrake = !car.unknown.handbrake && controls.handbrake;
  car.boosting = !car.unknown.boosting && controls.boost;
  if (!match.unknown.has_any(needs::air_inputs)) {
    const Vec3 stick = rounded(Vec3{controls.pitch, controls.yaw, controls.roll}, 100) + 0.0F;
    car.pitch_input = stick.x;
    car.yaw_input = stick.y;
    car.roll_input = stick.z;
    car.jump_input = controls.jump;
  }

  const TimedAir air =
      motion.air_at(track, frame, car.tick.value_or(0), states.cars, states.covered);
  car.on_ground = air.on_ground;
  car.jumping = air.jumping;
  car.jumped = air.jumped;
  car.double_jumped = air.double_jumped;
  car.flipped = air.flipped;
  car.has_flip = air.has_flip;
  if (air.seconds_since_jump) car.seconds_since_jump = rounded(*air.seconds_since_jump, 1'000);
  if (air.seconds_since_flip) car.seconds_since_flip = rounded(*air.seconds_since_flip, 1'000);
  if (air.flipping) {
    car.flip_direction = {static_cast<float>(air.flip_forward) / 100,
                          static_cast<float>(air.flip_right) / 100};
  }
  return car;
}

std::vector<Scenario::Frame> frames_in(const Match& match, const States& states,
                                       FrameRange window) {
  std::vector<const BallTrack*> balls;  // by id
  for (const BallTrack& ball : match.ball_tracks) {
    if (overlap(ball.frames, window).size() > 0) balls.push_back(&ball);
  }
  Motion motion(match, window);
  OnField field(match);
  std::vector<Scenario::Frame> frames;
  frames.reserve(static_cast<std::size_t>(window.size()));
  for (int number = window.first; number < window.end; ++number) {
    Scenario::Frame& frame =
        frames.emplace_back(Scenario::Frame{match.timeline.board(number), number,
                                            seconds_between(match.timeline, window.first, number)});
    for (int id = 0; const BallTrack* ball : balls) {
      if (ball->frames.contains(number)) {
        frame.balls.push_back({body_on(motion, *ball, number), id});
        if (const Carry* carry = match.carry_of(*ball, number))
          frame.balls.back().carrier = match.car_tracks[carry->car].player;
      }
      ++id;
    }
    field.move_to(number);
    frame.cars.reserve(field.cars().size());
    for (const CarTrack* car : field.cars())
      frame.cars.push_back(car_on(match, states, motion, *car, number));
  }
  return frames;
}

std::vector<Scenario::Pad> pads_at(const Match& match, int frame) {
  std::vector<Scenario::Pad> pads;
  for (const Pad& pad : match.pads) {
    double wait = 0;
    for (const FrameRange away : pad.away) {
      // A pickup on this very frame is among the scenario's events.
      if (away.first >= frame || away.end <= frame) continue;
      const bool seen_to_return =
          away.end < match.timeline.size() && match.timeline.board(away.end).phase == Phase::play;
      wait = seen_to_return
                 ? seconds_between(match.timeline, frame, away.end)
                 : pad_seconds(pad.big) - seconds_between(match.timeline, away.first, frame);
    }
    pads.push_back({static_cast<int>(pads.size()), pad.location, pad.big, pad.estimated,
                    rounded(std::max(0.0, wait), 1'000)});
  }
  return pads;
}

/// Freeplay has standard rules, and a floor that does not break.
void warn_of_rules(const Match& match, Warnings& warnings) {
  const std::string_view mode = match.mode->name;
  std::string rules;
  if (!match.mode->in_freeplay)
    rules = mode == "other" ? "this special mode" : formatted("the mode {}", mode);
  for (const std::string_view mutator : match.mutators) {
    rules += formatted("{}{}", rules.empty() ? "" : ", ", mutator);
  }
  if (!rules.empty()) {
    warnings.push_back(formatted("freeplay cannot reproduce this match's rules: {}", rules));
  }
}

double takeover_as_wanted(const Scenario& scenario, double wanted) {
  const double length = scenario.frames.back().time;
  if (wanted > length || std::isnan(wanted)) {
    fail("the takeover at {} s is outside the scenario, which lasts {:.2f} s", wanted, length);
  }
  return wanted < 0 ? rounded(std::max(0.0, scenario.focus.time + wanted), 1e6) : wanted;
}

void require_valid(const Match& match, const Moment& moment, const ScenarioOptions& options) {
  const int count = match.timeline.size();
  if (count == 0) fail("the replay has no frames");
  if (match.unknown.has_any(Fact::motion))
    fail("no motion could be read: {}", match.warnings.front());
  if (moment.frame < 0 || moment.frame >= count) {
    fail("there is no frame {}: the replay has frames 0 to {}", moment.frame, count - 1);
  }
  if (moment.goal && (*moment.goal < 1 || *moment.goal > std::ssize(match.goals)))
    fail("there is no goal {}", *moment.goal);
  const bool lengths_valid = options.before >= 0 && options.after.value_or(0) >= 0;
  if (!lengths_valid) fail("the seconds before and after the moment must be 0 or more");
}

Scenario contents_of(const Match& match, std::string file_name, const Play& play, FrameRange window,
                     int focus) {
  Scenario scenario;
  const ReplayLabel& label = match.label;
  scenario.source = {std::move(file_name), label.id, label.name, label.date};
  scenario.map = label.map;
  scenario.mode = match.mode->name;
  scenario.mutators.assign(match.mutators.begin(), match.mutators.end());
  scenario.warnings = match.warnings;

  scenario.players = match.players;
  for (Player& player : scenario.players) {
    player.account.reset();  // a scenario is made to be passed around
    if (const CarTrack* car = car_in_window(match, player.id, window, focus))
      player.team = car->team;
  }
  scenario.frames = frames_in(match, play.states, window);
  scenario.inputs_estimated = true;
  scenario.pads = pads_at(match, window.first);
  for (const Event& event : play.events) {
    // The format has only the types up to the goal.
    if (event.type > EventType::goal || !window.contains(event.frame)) continue;
    scenario.events.push_back({event, seconds_between(match.timeline, window.first, event.frame)});
  }
  return scenario;
}

/// A mark is a drill whatever it means. Any other frame is one only if it is of a kind.
std::optional<Scenario::Drill> describe_drill(const Match& match, Moment moment,
                                              const Moment& meaning, PlayerId player) {
  if (!moment.kind) moment.kind = moment.marks.empty() ? meaning.kind : MomentKind::mark;
  if (!moment.kind) return std::nullopt;
  const Appraiser appraiser(match, frames_around(match, moment.frame), {player});
  return Scenario::Drill{*moment.kind, described(appraiser, moment, player).text, std::nullopt,
                         moment.kind == MomentKind::mark ? meaning.kind : std::nullopt};
}

}  // namespace

Scenario whole_match(const Match& match, std::string file_name) {
  require_valid(match, {}, {});
  const int frames = match.timeline.size();
  Scenario scenario =
      contents_of(match, std::move(file_name), Play(match), {0, frames}, frames - 1);
  scenario.focus.player = match.recorder ? match.recorder : only_if(!match.players.empty(), 0);
  return scenario;
}

Scenario cut_scenario(const Match& match, std::string file_name, const Moment& moment,
                      const ScenarioOptions& options) {
  require_valid(match, moment, options);
  const int focus = moment.frame;
  if (match.timeline.is_missing(focus))
    fail("frame {} is among those that could not be decoded", focus);
  FrameRange window = choose_window(match, moment, options);
  const bool window_grows = can_grow(options);
  const FrameRange allowed = window_grows ? frames_to_start_in(match, focus, window) : window;
  if (options.player && car_in_window(match, *options.player, window, focus) == nullptr) {
    fail("player {} has no car in frames {} to {}", *options.player, window.first, window.end - 1);
  }

  const Play play(match, allowed, Motion::air_margin);
  Warnings warnings;
  const std::optional<PlayerId> player =
      options.player ? options.player : default_player(match, play, window, focus, warnings);
  int start = window.first;
  std::optional<Scenario::Drill> drill;
  if (player) {
    const Moment meaning = meaning_for(match, play, moment, *player);
    drill = describe_drill(match, moment, meaning, *player);
    if (!options.takeover && !options.first_frame) {
      const Start chosen = choose_start(match, play, meaning, *player, allowed);
      start = chosen.frame;
      if (chosen.fault && drill) warnings.push_back("no good start was found: " + *chosen.fault);
      if (window_grows)
        window.first =
            std::max(allowed.first, first_frame_for(match, moment, options, window, start));
    }
  }

  Scenario scenario = contents_of(match, std::move(file_name), play, window, focus);
  scenario.source.marks = moment.marks;
  scenario.drill = drill;
  warn_of_rules(match, scenario.warnings);
  if (match.arena == nullptr) {
    scenario.warnings.emplace_back(
        "the shape of this map is not known, so on_ground counts only the flat floor");
  }
  scenario.warnings.insert(scenario.warnings.end(), warnings.begin(), warnings.end());
  scenario.focus = {focus, seconds_between(match.timeline, window.first, focus), player,
                    moment.goal};
  scenario.takeover.time = options.takeover ? takeover_as_wanted(scenario, *options.takeover)
                                            : seconds_between(match.timeline, window.first, start);
  return scenario;
}

}  // namespace runback::rocket_league
