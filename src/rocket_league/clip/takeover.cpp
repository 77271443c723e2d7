#include "rocket_league/clip/takeover.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/clip/window.hpp"
#include "rocket_league/game/arena.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {
namespace {

constexpr float far_away = std::numeric_limits<float>::max();

std::vector<Player> players_where(const Match& match, auto condition) {
  std::vector<Player> players = match.players;
  std::erase_if(players, [&](const Player& player) { return !condition(player); });
  return players;
}

std::string listed(const std::vector<Player>& players) {
  std::string text;
  for (const Player& player : players) {
    text += formatted("{}id:{} \"{}\"", text.empty() ? "" : ", ", player.id, player.name);
  }
  return text.empty() ? "no players" : text;
}

/// The last event up to the focus that satisfies the condition.
const Event* last_event(const TimedEvents& events, int focus, auto condition) {
  const auto event = std::find_if(events.rbegin(), events.rend(), [&](const Event& other) {
    return other.frame <= focus && condition(other);
  });
  return event != events.rend() ? &*event : nullptr;
}

float squared_distance_to_ball(const Match& match, const States& states, PlayerId player,
                               int frame) {
  const CarTrack* car = match.car_of(player, frame);
  const BallTrack* ball = match.ball_at(frame);
  if (car == nullptr || ball == nullptr) return far_away;
  return length_squared(states.balls.at(*ball, frame).location -
                        states.cars.at(*car, frame).location);
}

std::optional<PlayerId> leading_player(const Match& match, const States& states,
                                       const TimedEvents& events, int focus) {
  const FrameRange window = states.frames;
  const auto drives = [&](std::optional<PlayerId> id) {
    return id && car_in_window(match, *id, window, focus) != nullptr;
  };
  for (const EventType type : {EventType::goal, EventType::touch}) {
    const Event* event =
        last_event(events, focus, [&](auto& e) { return e.type == type && drives(e.player); });
    if (event != nullptr) return event->player;
  }
  const auto drivers =
      players_where(match, [&](const Player& player) { return drives(player.id); });
  if (drivers.empty()) return std::nullopt;
  return std::ranges::min(drivers, {},
                          [&](const Player& player) {
                            return squared_distance_to_ball(match, states, player.id, focus);
                          })
      .id;
}

/// The player's last touch up to the focus, or else their closest approach to the ball.
int key_frame(const Match& match, const States& states, const TimedEvents& events, int focus,
              PlayerId player) {
  const FrameRange window = states.frames;
  const Event* touch = last_event(events, focus, [&](const Event& event) {
    return event.type == EventType::touch && event.player == player;
  });
  if (touch != nullptr) return touch->frame;
  int closest = focus;
  float smallest = far_away;
  for (int frame = focus; frame >= window.first; --frame) {
    const float distance = squared_distance_to_ball(match, states, player, frame);
    if (distance < smallest) {
      closest = frame;
      smallest = distance;
    }
  }
  return closest;
}

}  // namespace

PlayerId find_player(const Match& match, std::string_view text) {
  const auto id = parse_number<PlayerId>(text.starts_with("id:") ? text.substr(3) : text);
  const bool id_only = id && text.starts_with("id:");
  auto found = players_where(match, [&](const Player& player) {
    return player.id == id || (!id_only && player.name == text);
  });
  if (found.empty()) {
    found = players_where(
        match, [&](auto& player) { return equal_ignoring_ascii_case(player.name, text); });
  }
  if (found.empty()) {
    found = players_where(match, [&](const Player& player) {
      const ScoreLine& line = match.score_lines[static_cast<std::size_t>(player.id)];
      return !text.empty() && (equal_ignoring_ascii_case(player.account.value_or(""), text) ||
                               equal_ignoring_ascii_case(line.header_name, text));
    });
  }
  if (found.empty())
    fail("there is no player \"{}\"; the replay has {}", text, listed(match.players));
  if (found.size() > 1) fail("\"{}\" could be {}; give one of these ids", text, listed(found));
  return found.front().id;
}

const CarTrack* car_in_window(const Match& match, PlayerId player, FrameRange window, int focus) {
  const CarTrack* found = nullptr;
  for (const CarTrack& car : match.car_tracks) {
    const bool overlaps = car.frames.first < window.end && car.frames.end > window.first;
    if (car.player == player && overlaps && (found == nullptr || car.frames.first <= focus)) {
      found = &car;
    }
  }
  return found;
}

std::optional<PlayerId> default_player(const Match& match, const States& states,
                                       const TimedEvents& events, int focus, Warnings& warnings) {
  const FrameRange window = states.frames;
  const bool recorder_drives =
      match.recorder && car_in_window(match, *match.recorder, window, focus) != nullptr;
  if (recorder_drives && !match.recorder_is_guess) return match.recorder;

  const auto player =
      recorder_drives ? match.recorder : leading_player(match, states, events, focus);
  if (player) {
    warnings.push_back(formatted("{}, so the player to practise as is a guess: \"{}\"",
                                 recorder_drives ? "the replay does not say who recorded it"
                                                 : "whoever recorded the replay has no car here",
                                 match.player(*player).name));
  }
  return player;
}

int default_takeover(const Match& match, const States& states, const TimedEvents& events, int focus,
                     PlayerId player) {
  const FrameRange window = states.frames;
  const Timeline& timeline = match.timeline;
  const int key = key_frame(match, states, events, focus, player);
  const CarTrack* car = car_in_window(match, player, window, key);
  if (car == nullptr) return window.first;

  int earliest = std::max(window.first, car->frames.first);
  const int latest = std::min(key, car->frames.end - 1);
  while (earliest < latest && timeline.board(earliest).phase == Phase::countdown) ++earliest;
  for (int frame = latest; frame > earliest; --frame) {
    const std::size_t row = states.cars.row(*car, frame);
    if (timeline.time(key) - timeline.time(frame) >= run_up_seconds &&
        states.cars.air[row].on_ground && is_on_floor(states.cars.bodies[row])) {
      return frame;
    }
  }
  return earliest;
}

}  // namespace runback::rocket_league
