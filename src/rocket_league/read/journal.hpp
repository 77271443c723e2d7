// What the stream said, with actor ids resolved and keyframe repeats removed, but not yet
// interpreted. Much of a match can be understood only in hindsight: a car's driver may be named
// after it spawns, a gap needs the record that ends it, and a pad's size shows when it returns.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rocket_league/game/balls.hpp"
#include "rocket_league/match/match.hpp"
#include "rocket_league/wire/container.hpp"

namespace runback::rocket_league {

struct Journal {
  /// A place in one of the lists below. Unlike an actor id, it is never reused.
  using Index = std::uint32_t;
  static constexpr Index none = std::numeric_limits<Index>::max();
  static constexpr int forever = std::numeric_limits<int>::max();

  /// One player's presence in the game: a rejoin makes another.
  struct Participant {
    int first_frame = 0;
    std::uint32_t actor = 0;
    std::string name;
    std::string account;  ///< equal for the same human; empty for a bot
    bool bot = false;
    bool has_history = false;  ///< in some years, sent for the recorder alone
    Index team_actor = none;   ///< the last one, in `teams`
    std::optional<int> team;   ///< the last one
    std::optional<std::uint32_t> car_body;
    std::array<int, event_names.size()> counters{};  ///< by EventType
    int score = 0;
    int damage = 0;                        ///< in Dropshot
    Index own_camera = none;               ///< until 2016, the camera is no actor of its own
    std::optional<CameraSettings> camera;  ///< likewise
  };

  struct Body {
    bool is_ball = false;
    FrameRange frames{0, forever};  ///< ends early for a demolished car
    RigidBody spawn;
    std::vector<Record> records;
    // Balls
    int rank = 0;                           ///< 0 for the match's own ball
    const BallType* type = &standard_ball;  ///< before `scale`
    float scale = 1;
    std::string_view archetype;
    Index game = none;
    // Cars
    Index driver = none;
    std::optional<int> paint_team;
  };

  /// The car itself, or its boost, jump or dodge component.
  struct CarPart {
    Index car = none;
    bool was_granted_boost = false;
    std::vector<Control> controls{};
  };

  struct PartSignal {
    Index part;
    CarSignal signal;
  };

  /// The actor that runs a match.
  struct Game {
    FrameRange frames{0, forever};
    std::string_view archetype;
    bool is_left_over = false;  ///< from an earlier match
  };

  /// A ball or a part of a car departs from the standard rules.
  struct Setting {
    int frame;
    std::string_view name;  ///< of the mutator
    Index ball;
    Index part;
  };

  struct GameSignal {
    enum Type : std::uint8_t {
      clock,
      overtime,
      state_name,
      state_index,
      score,
      forfeit,
      winner,
      missing
    };
    int frame;
    Type type;
    int value;
    Index team_actor = none;  ///< of a score or a winner
    Index game = none;        ///< that sent it
  };

  /// A rise of one of a player's counters.
  struct Credit {
    int frame;
    Index participant;
    EventType type;
  };

  /// A rise of a player's damage in Dropshot. The game adds it to their shots.
  struct Damage {
    int frame;
    Index participant;

    auto operator<=>(const Damage&) const = default;
  };

  struct Demolition {
    int frame;
    Index victim;
    Index attacker;
  };

  struct PadChange {
    int frame;
    wire::ObjectId pad;
    bool taken;
    Index car;  ///< none if the pickup itself was not seen
  };

  struct Weld {
    int frame;
    Index car;
    Index ball;  ///< none for a release
    Vec3 offset;
  };

  struct TeamHit {
    int frame;
    Index ball;
    int team;
  };

  /// A participant gets a team, or loses it.
  struct TeamChange {
    int frame;
    Index participant;
    bool has_team;
  };

  struct Camera {
    Index owner = none;  ///< a participant
    std::optional<CameraSettings> settings{};
  };

  struct BallCam {
    int frame;
    Index camera;
    bool is_on;
  };

  std::vector<float> times;
  BodyRecords records;
  std::vector<PartSignal> car_signals;
  std::vector<FrameRange> missing;  ///< their `times` are still to be estimated
  std::vector<Participant> participants;
  std::vector<Body> bodies;
  std::vector<CarPart> car_parts;
  std::vector<Game> games;
  std::vector<GameSignal> game_signals;
  std::vector<Credit> credits;
  std::vector<Damage> damage;
  std::vector<Demolition> demolitions;
  std::vector<PadChange> pad_changes;
  std::vector<Weld> welds;
  std::vector<TeamHit> team_hits;
  std::vector<std::optional<int>> teams;  ///< each team actor's number
  std::vector<Index> game_of_team;
  std::vector<TeamChange> team_changes;
  std::vector<Camera> cameras;
  std::vector<BallCam> ball_cams;

  Warnings warnings;
  Facts unknown;
  std::string guid;
  std::optional<int> playlist;
  bool records_boost = false;
  bool counts_boost_grants = false;
  std::vector<std::string_view> items;  ///< their archetypes, each once
  std::vector<Setting> settings;
};

Journal write_journal(const wire::Container& container);

}  // namespace runback::rocket_league
