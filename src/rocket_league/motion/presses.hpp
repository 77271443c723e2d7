// When a driver pressed jump. The replay says that a move was made, and the motion says on which
// tick.
#pragma once

#include <cstdint>
#include <vector>

#include "rocket_league/motion/record_series.hpp"

namespace runback::rocket_league {

struct Press {
  enum Kind : std::uint8_t { jump, double_jump, flip };

  Kind kind = jump;
  int frame = 0;    ///< on which the game announced the move
  int tick = 0;     ///< the first on which the button is down. The next state shows the move
  int release = 0;  ///< the first on which it is up again, which is before the next press
  /// A flip's direction.
  float forward = 0;
  float right = 0;
  Vec3 impulse{0};  ///< what it added to the velocity; zero if the records do not show it
};

/// The game announces a move about this many ticks after it.
constexpr int usual_announcement_delay = 3;

/// The recorder's own inputs can be noted as they are made, a ping before the server acts on them.
/// This is by how many ticks, and 0 for any other car.
int lead_of_inputs(const Match& match, const CarTrack& car);

/// By tick. The series has its ticks.
std::vector<Press> find_presses(const Match& match, const CarTrack& car,
                                const RecordSeries& series);

}  // namespace runback::rocket_league
