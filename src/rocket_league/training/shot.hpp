// One shot of the game's Custom Training. The player is always blue.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runback/motion.hpp"

namespace runback::training {

struct Shot {
  /// As stored: 65,536 to the turn, and perhaps several turns.
  struct Angles {
    int pitch = 0;
    int yaw = 0;
    int roll = 0;
    bool operator==(const Angles&) const = default;
  };

  struct Pose {
    Vec3 location{0};
    Angles angles{};
    bool operator==(const Pose&) const = default;
  };

  float time_limit = 0;
  Pose ball{};  ///< its angles are the way that it flies
  float ball_speed = 0;
  Pose car{};
  std::optional<float> car_speed{};  ///< along its nose; older games store none
  std::optional<Pose> camera{};      ///< of the game's editor
  bool operator==(const Shot&) const = default;
};

/// Leaves out what a shot cannot hold: all spin, and the car's velocity other than along its nose.
Shot shot_of(const RigidBody& ball, const RigidBody& car, float time_limit);
RigidBody ball_of(const Shot& shot);
RigidBody car_of(const Shot& shot);

/// The JSON objects in which the game stores a shot.
std::vector<std::string> archetypes_of(const Shot& shot);
/// Throws an Error that says what is missing or out of range.
Shot parse_shot(const std::vector<std::string>& archetypes, float time_limit);

}  // namespace runback::training
