#include <benchmark/benchmark.h>

#include "core/format.hpp"
#include "inputs.hpp"
#include "rocket_league/engine/engine.hpp"
#include "runback/replay.hpp"

namespace runback::bench {
namespace {

/// One iteration is a tick of an attempt at the first goal. The label is the number of cars.
void practice_tick(benchmark::State& state) {
  const auto replay = rocket_league::Replay::open(paths().at(0));
  practice::Engine engine{practice::Playback(replay.scenario(replay.goal(1), {.takeover = 0}))};
  state.SetLabel(formatted("{}", engine.playback().drivers().size()));
  practice::Observation seen;
  seen.cars.fill(
      practice::SeenCar{{{0, 0, 2'000}}});  // out of reach, so that every car stays driven
  seen.ball = RigidBody{{0, 0, 1'800}};
  while (state.KeepRunning()) {
    seen.controls.jump = !seen.controls.jump;
    benchmark::DoNotOptimize(engine.tick(seen));
    if (engine.now() == engine.playback().last_tick()) engine.retry();
  }
}
BENCHMARK(practice_tick);

}  // namespace
}  // namespace runback::bench
