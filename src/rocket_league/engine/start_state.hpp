#pragma once

#include "core/json_writer.hpp"
#include "rocket_league/engine/playback.hpp"

namespace runback::practice {

/// RLGym's eight numbers.
using Action = std::array<float, 8>;
Action action_of(const Controls& controls);

/// All that a simulator needs to go on from this tick, as the members of an object.
/// docs/rehearsal.md lists them.
void write_start_state(JsonWriter& json, const Playback& playback, Tick tick);
/// Those of its members that are about one car's timers.
void write_timers(JsonWriter& json, const CarTimers& timers);

}  // namespace runback::practice
