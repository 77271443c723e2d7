#include <string>

#include <benchmark/benchmark.h>

#include "inputs.hpp"
#include "os/output_file.hpp"
#include "rocket_league/dump/dump.hpp"
#include "rocket_league/match/tracker.hpp"
#include "rocket_league/synth/match_builder.hpp"
#include "rocket_league/wire/check.hpp"
#include "rocket_league/wire/segments.hpp"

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

/// Like the peer, into a buffer that is kept from file to file.
void dump(benchmark::State& state) {
  Buffer text;
  over_files(state, [&](Bytes file) {
    const auto container = rocket_league::wire::read_container(file);
    text.clear();
    write_document(container, rocket_league::dump::Frames::include,
                   [&](Bytes piece) { text += piece; });
    return frame_count(container);
  });
}
BENCHMARK(dump);

/// The file's name is its number of minutes. Six cars and a ball are recorded on every other frame.
void write_long_match(benchmark::State& state) {
  const int frames = std::stoi(paths().at(0).stem().string()) * 60 * 30;
  while (state.KeepRunning()) {
    rocket_league::MatchBuilder builder;
    builder.set_state("Active");
    std::vector bodies{builder.add_ball({{0, 0, 93}})};
    for (int player = 0; player < 6; ++player)
      bodies.push_back(
          builder.add_car(builder.add_player(std::to_string(player), player % 2), {}).actor);
    while (builder.frame() < frames) {
      builder.next_frame();
      builder.next_frame();
      for (float y = 0; const auto body : bodies) {
        builder.move(body,
                     {.location = {builder.frame() % 4'000, y += 500, 17}, .velocity = {30, 0, 0}});
      }
    }
    write_new_file(paths().at(0), builder.finish(), true);
  }
}
BENCHMARK(write_long_match);

}  // namespace
}  // namespace runback::bench
