// Our side of the in-process benchmarks: runback_bench [benchmark flags] FILE...

#include <cstdio>
#include <exception>
#include <span>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "core/input_file.hpp"
#include "rocket_league/match/tracker.hpp"
#include "rocket_league/wire/check.hpp"

namespace {

using namespace runback;

/// One iteration goes over all files, so no file finds the caches and predictors warmed for it.
void add(const char* name, const std::vector<Buffer>& files, auto frames_in) {
  benchmark::RegisterBenchmark(name, [&files, frames_in](benchmark::State& state) {
    rocket_league::Tracker tracker;
    std::string counts;
    for (const Buffer& file : files) counts += std::to_string(frames_in(file, tracker)) + ' ';
    state.SetLabel(counts);
    for ([[maybe_unused]] auto iteration : state) {
      for (const Buffer& file : files) benchmark::DoNotOptimize(frames_in(file, tracker));
    }
  })->Unit(benchmark::kMillisecond);
}

}  // namespace

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  std::vector<Buffer> files;
  for (const char* path : std::span(argv + 1, argv + argc)) files.push_back(read_file(path));

  add("check", files, [](Bytes file, auto&) { return rocket_league::wire::check(file).frames; });
  add("track", files,
      [](Bytes file, auto& tracker) { return tracker.track(file).timeline.size(); });
  benchmark::RunSpecifiedBenchmarks();
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
