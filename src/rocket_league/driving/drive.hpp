// What a person drives in the app: drills, or free play. It knows no clock and no page.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/drills/entries.hpp"
#include "rocket_league/physics/simulation.hpp"
#include "store/home.hpp"

namespace runback::driving {

struct DriveOptions {
  practice::Options practice{.opponents = practice::Others::reacting,
                             .teammates = practice::Others::reacting};
  physics::Skill skill = physics::Skill::pro;
  float dodge_dead_zone = 0.5F;
  bool adapts = false;  ///< whether a workout plays each drill at its level
};

class Drive {
 public:
  Drive() = default;
  Drive(const Drive&) = delete;
  Drive& operator=(const Drive&) = delete;
  virtual ~Drive() = default;

  virtual void step(const Controls& pressed) = 0;
  /// How fast the game's time passes: below 1 in slow motion.
  virtual float speed() const = 0;

  virtual void set_options(const DriveOptions& options) = 0;
  virtual void reset() = 0;
  virtual void watch() {}
  /// Plays a win of the drill, or ends the showing of one.
  virtual void show() {}
  virtual void skip() {}
  /// Waits until the attempts so far are on the disk.
  virtual void save() {}

  // viewer/src/drive/protocol.ts declares the members that these write.
  /// What changes only with the drill: its words, its cars and the camera.
  virtual void write_scene(JsonWriter& json) const = 0;
  /// What is to be read on the screen.
  virtual void write_status(JsonWriter& json) const = 0;
  /// Where everything is.
  virtual void write_state(JsonWriter& json) const = 0;

  /// Rises whenever the scene is another.
  virtual int scene_number() const { return 0; }
  /// What the player should be told, once.
  virtual Warnings take_messages() { return {}; }
};

std::unique_ptr<Drive> free_play();

/// One drill again and again. `on_first_attempt` runs once an attempt has counted.
std::unique_ptr<Drive> one_drill(practice::Playback playback, const Home& home,
                                 std::function<void(const Scenario&)> on_first_attempt);
/// Throws an Error if none of them can be driven.
std::unique_ptr<Drive> workout_of(std::vector<practice::Entry> entries, const Home& home,
                                  bool only_due);

}  // namespace runback::driving
