// A player's inputs over one attempt, at a pace that a person can keep.
#pragma once

#include <vector>

#include "core/json_writer.hpp"
#include "rocket_league/engine/tick.hpp"

namespace runback::physics {

class InputScript {
 public:
  /// It holds until the next. Tick 0 is the start of the attempt.
  struct Row {
    practice::Tick tick = 0;
    Controls controls;
  };

  /// Once for each tick, in order. Returns what is pressed: the wanted input if it is time for a
  /// change, or else the one before.
  Controls press(practice::Tick tick, const Controls& wanted);

  Controls at(practice::Tick tick) const;
  const std::vector<Row>& rows() const { return rows_; }

 private:
  std::vector<Row> rows_;
};

/// An array of `[tick, throttle, steer, pitch, yaw, roll, jump, boost, handbrake]`.
void write_script(JsonWriter& json, const InputScript& script);

}  // namespace runback::physics
