#include <string>

#include <benchmark/benchmark.h>

#include "inputs.hpp"
#include "rocket_league/match/tracker.hpp"
#include "rocket_league/wire/check.hpp"

namespace runback::bench {
namespace {

/// One iteration goes over all files, so no file finds the caches and predictors warmed for it.
void over_files(benchmark::State& state, auto frames_in) {
  const std::vector<Buffer> files = read_files();
  std::string counts;
  for (const Buffer& file : files) counts += std::to_string(frames_in(file)) + ' ';
  state.SetLabel(counts);
  while (state.KeepRunning()) {
    for (const Buffer& file : files) benchmark::DoNotOptimize(frames_in(file));
  }
}

void check(benchmark::State& state) {
  over_files(state, [](Bytes file) { return rocket_league::wire::check(file).frames; });
}
BENCHMARK(check);

void track(benchmark::State& state) {
  rocket_league::Tracker tracker;
  over_files(state, [&](Bytes file) { return tracker.track(file).timeline.size(); });
}
BENCHMARK(track);

}  // namespace
}  // namespace runback::bench
