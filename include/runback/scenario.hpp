// A few seconds of a match, complete in itself. docs/scenario.md describes every field.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runback/error.hpp"
#include "runback/motion.hpp"
#include "runback/play.hpp"

namespace runback {

struct Scenario {
  struct Body : RigidBody {
    Rotator rotator;        ///< the same orientation as `rotation`
    bool recorded = false;  ///< the replay's own values, and not a filled gap
    /// The physics tick at which the state held, from the replay's first frame. An estimate.
    std::optional<int> tick{};
    bool operator==(const Body&) const = default;
  };

  struct Ball : Body {
    int id = 0;
    std::optional<PlayerId> carrier;  ///< whose car it is attached to
    bool operator==(const Ball&) const = default;
  };

  struct Car : Body {
    PlayerId player = 0;
    std::optional<float> boost;  ///< 0 to 100
    float throttle = 0;          ///< -1 to 1
    float steer = 0;             ///< -1 (left) to 1
    bool handbrake = false;
    bool boosting = false;
    bool on_ground = false;
    bool jumping = false;
    bool jumped = false;
    bool double_jumped = false;
    bool flipped = false;
    bool has_flip = true;
    std::optional<float> seconds_since_jump;
    std::optional<std::array<float, 2>> flip_direction;  ///< forward and right, during a flip
    std::optional<float> seconds_since_flip{};
    // Estimates of the controls that a replay does not record, from -1 to 1.
    std::optional<float> pitch_input{};
    std::optional<float> yaw_input{};
    std::optional<float> roll_input{};
    std::optional<bool> jump_input{};
    /// The controls that the replay does not tell. Each is neutral above, and null in the JSON.
    struct Unknown {
      bool throttle = false;
      bool steer = false;
      bool handbrake = false;
      bool boosting = false;
      bool operator==(const Unknown&) const = default;
    } unknown{};
    bool operator==(const Car&) const = default;
  };

  struct Frame : Scoreboard {
    int frame = 0;    ///< the replay's frame number
    double time = 0;  ///< seconds from the scenario's start
    std::vector<Ball> balls;
    std::vector<Car> cars;
    bool operator==(const Frame&) const = default;
  };

  struct TimedEvent : Event {
    double time = 0;
    bool operator==(const TimedEvent&) const = default;
  };

  struct Pad {
    int id = 0;
    Vec3 location{0};
    std::optional<bool> big;
    bool estimated = false;   ///< placed by the cars that took it
    double available_in = 0;  ///< seconds from the scenario's start; 0 if it is there
    bool operator==(const Pad&) const = default;
  };

  struct Source {
    std::string file;  ///< without its folder
    std::string id;
    std::string name;
    std::string date;
    std::vector<int> marks;  ///< the frames of the marks that mean this moment
    bool operator==(const Source&) const = default;
  };

  struct Focus {
    int frame = 0;
    double time = 0;
    std::optional<PlayerId> player;  ///< whom to practise as; empty if there is no car
    std::optional<int> goal;         ///< which goal of the match this is, from 1
    bool operator==(const Focus&) const = default;
  };

  struct Takeover {
    double time = 0;
    bool operator==(const Takeover&) const = default;
  };

  /// What is to be practised.
  struct Drill {
    MomentKind kind = MomentKind::mark;
    std::string title;
    std::optional<std::string> note{};
    /// For a mark, the kind of the play that it stands for, if it stands for one.
    std::optional<MomentKind> means{};
    bool operator==(const Drill&) const = default;
  };

  Source source;
  std::string map;
  std::string mode;
  std::vector<std::string> mutators;
  Focus focus;
  Takeover takeover;
  Warnings warnings;
  std::vector<Player> players;
  std::vector<Frame> frames;  ///< never empty
  std::vector<TimedEvent> events;
  std::vector<Pad> pads;
  bool inputs_estimated = false;  ///< the cars' pitch, yaw, roll and jump were inferred from motion
  std::optional<Drill> drill{};
  bool trimmed = false;  ///< cut by hand from a longer scenario
  /// Only the first frame is known, and the others are a rough guess at the ball's flight.
  bool start_only = false;

  bool operator==(const Scenario&) const = default;
};

enum class JsonLayout : bool { one_line, line_per_frame };

/// Ends with a newline.
std::string to_json(const Scenario& scenario, JsonLayout layout = JsonLayout::line_per_frame);

/// Takes UTF-8, or UTF-16 with a byte order mark. The Error for an invalid scenario names the
/// field; a key that is not understood adds to the scenario's warnings.
Scenario parse_scenario(std::string_view json);
Scenario read_scenario(const std::filesystem::path& path);

}  // namespace runback
