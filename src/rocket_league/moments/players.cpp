#include "rocket_league/moments/players.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <string>
#include <vector>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/game/geometry.hpp"

namespace runback::rocket_league {
namespace {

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

std::optional<PlayerId> leading_player(const Match& match, const Play& play, FrameRange window,
                                       int focus) {
  const auto drives = [&](std::optional<PlayerId> id) {
    return id && car_in_window(match, *id, window, focus) != nullptr;
  };
  for (const EventType type : {EventType::goal, EventType::touch}) {
    for (const Event& event : std::views::reverse(play.events)) {
      if (event.frame <= focus && window.contains(event.frame) && event.type == type &&
          drives(event.player))
        return event.player;
    }
  }
  const auto drivers =
      players_where(match, [&](const Player& player) { return drives(player.id); });
  if (drivers.empty()) return std::nullopt;
  return std::ranges::min(drivers, {},
                          [&](const Player& player) {
                            return squared_distance_to_ball(match, play.states, player.id, focus);
                          })
      .id;
}

}  // namespace

std::optional<PlayerId> player_called(const Match& match, std::string_view text) {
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
  if (found.empty()) return std::nullopt;
  if (found.size() > 1) fail("\"{}\" could be {}; give one of these ids", text, listed(found));
  return found.front().id;
}

PlayerId find_player(const Match& match, std::string_view text) {
  const std::optional<PlayerId> player = player_called(match, text);
  if (!player) fail("there is no player \"{}\"; the replay has {}", text, listed(match.players));
  return *player;
}

PlayerId find_player(const Scenario& scenario, std::string_view text) {
  std::vector<Player> found = scenario.players;
  std::erase_if(found, [&](const Player& player) {
    return !equal_ignoring_ascii_case(player.name, text) && text != formatted("id:{}", player.id) &&
           parse_number<PlayerId>(text) != player.id;
  });
  if (found.size() != 1)
    fail("\"{}\" is not one player; the scenario has {}", text, listed(scenario.players));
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

int team_at(const Match& match, PlayerId player, int frame) {
  const CarTrack* car = match.car_of(player, frame);
  if (car == nullptr) car = car_in_window(match, player, match.timeline.all(), frame);
  return car != nullptr ? car->team : match.player(player).team;
}

std::optional<PlayerId> default_player(const Match& match, const Play& play, FrameRange window,
                                       int focus, Warnings& warnings) {
  const bool recorder_drives =
      match.recorder && car_in_window(match, *match.recorder, window, focus) != nullptr;
  if (recorder_drives && match.recorder_basis != RecorderBasis::guess) return match.recorder;

  const auto player = recorder_drives ? match.recorder : leading_player(match, play, window, focus);
  if (player) {
    warnings.push_back(formatted("{}, so the player to practise as is a guess: \"{}\"",
                                 recorder_drives ? "the replay does not say who recorded it"
                                                 : "whoever recorded the replay has no car here",
                                 match.player(*player).name));
  }
  return player;
}

float squared_distance_to_ball(const Match& match, const States& states, PlayerId player,
                               int frame) {
  const CarTrack* car = match.car_of(player, frame);
  const BallTrack* ball = match.ball_at(frame);
  if (car == nullptr || ball == nullptr) return std::numeric_limits<float>::max();
  return length_squared(states.balls.at(*ball, frame).location -
                        states.cars.at(*car, frame).location);
}

}  // namespace runback::rocket_league
