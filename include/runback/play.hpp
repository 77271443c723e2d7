// The words that matches and scenarios have in common.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runback/motion.hpp"

namespace runback {

/// A small number that stays with a player for the whole match, through respawns and rejoins.
using PlayerId = int;

/// As the game's settings name them. The angles are in degrees.
struct CameraSettings {
  float field_of_view = 110;
  float distance = 270;
  float height = 100;
  float angle = -4;
  float stiffness = 0.4F;
  float swivel_speed = 4;

  bool operator==(const CameraSettings&) const = default;
};

struct Player {
  PlayerId id = 0;
  std::string name;  ///< not unique
  int team = 0;      ///< 0 is blue, 1 orange
  /// The product id of the car: 23 is the Octane.
  std::optional<std::uint32_t> body;
  bool bot = false;
  /// Such as "steam:76561198000000000", and the same in all of a human's matches. Empty for a bot,
  /// and in a scenario.
  std::optional<std::string> account{};
  std::optional<CameraSettings> camera{};

  bool operator==(const Player&) const = default;
};

enum class Phase : std::uint8_t { waiting, countdown, play, celebration };
inline constexpr std::array<std::string_view, 4> phase_names{"waiting", "countdown", "play",
                                                             "celebration"};

struct Scoreboard {
  /// Whole seconds as the game shows them: they count up in overtime and in untimed matches.
  std::optional<int> clock;
  std::array<int, 2> score{};
  Phase phase = Phase::waiting;
  bool overtime = false;

  bool operator==(const Scoreboard&) const = default;
};

enum class EventType : std::uint8_t {
  touch,
  pickup,
  demolition,
  shot,
  save,
  assist,
  goal,
  join,
  leave,
  flip_reset,
  kickoff
};
inline constexpr std::array<std::string_view, 11> event_names{
    "touch", "pickup", "demolition", "shot",       "save",   "assist",
    "goal",  "join",   "leave",      "flip_reset", "kickoff"};

struct Event {
  int frame = 0;
  EventType type = EventType::touch;
  /// Empty for a goal that nobody is credited with, or a demolition that no car caused.
  std::optional<PlayerId> player;
  std::optional<int> team;         ///< for a goal, the team that gains the point
  std::optional<PlayerId> victim;  ///< of a demolition
  std::optional<int> pad;          ///< the id of the pad that was picked up
  bool estimated = false;          ///< inferred from motion, as the game records no touches

  bool operator==(const Event&) const = default;
};

/// What a moment is to one player. docs/play.md defines each.
enum class MomentKind : std::uint8_t {
  mark,
  scored,
  missed,
  conceded,
  save,
  kickoff,
  fifty,
  giveaway,
  whiff,
  aerial,
  no_boost,
  overcommit,
  double_commit,
  beaten,
  open_net,
  own_goal,
  demolished
};
inline constexpr std::array<std::string_view, 17> moment_kind_names{
    "mark",          "scored",   "missed",   "conceded", "save",      "kickoff",
    "fifty",         "giveaway", "whiff",    "aerial",   "no-boost",  "overcommit",
    "double-commit", "beaten",   "open-net", "own-goal", "demolished"};

inline std::string_view name_of(MomentKind kind) {
  return moment_kind_names[static_cast<std::size_t>(kind)];
}

inline std::string_view name_of(Phase phase) {
  return phase_names[static_cast<std::size_t>(phase)];
}

inline std::string_view name_of(EventType type) {
  return event_names[static_cast<std::size_t>(type)];
}

namespace rocket_league {

/// The frames from `first` up to, but without, `end`.
struct FrameRange {
  int first = 0;
  int end = 0;

  bool contains(int frame) const { return frame >= first && frame < end; }
  int size() const { return end - first; }
  bool operator==(const FrameRange&) const = default;
};

struct Goal {
  int frame = 0;  ///< a match's last goal can be one past the last frame
  int team = 0;
  std::optional<PlayerId> player;
  std::optional<std::string> scorer;  ///< empty if nobody is credited
  /// The game's clock at the goal, in a Summary. It counts up in overtime.
  std::optional<int> clock{};
  bool overtime = false;

  bool operator==(const Goal&) const = default;
};

}  // namespace rocket_league
}  // namespace runback
