#include <string>

#include <benchmark/benchmark.h>

#include "inputs.hpp"
#include "os/output_file.hpp"
#include "rocket_league/analysis/arrays.hpp"
#include "rocket_league/analysis/stats.hpp"
#include "rocket_league/dump/dump.hpp"
#include "rocket_league/match/on_field.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/motion/motion.hpp"
#include "rocket_league/motion/states.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/review/review.hpp"
#include "rocket_league/synth/match_builder.hpp"
#include "rocket_league/wire/check.hpp"
#include "rocket_league/wire/segments.hpp"
#include "runback/replay.hpp"

namespace runback::bench {
namespace {

using rocket_league::Replay;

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

void summary(benchmark::State& state) {
  over_files(state, [](Bytes file) { return Replay::from_bytes(file).summary().frames; });
}
BENCHMARK(summary);

/// The main job, with the default window around the middle of the match.
void scenario(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const Replay replay = Replay::from_bytes(file);
    const int frames = replay.summary().frames;
    benchmark::DoNotOptimize(to_json(replay.scenario({frames / 2})));
    return frames;
  });
}
BENCHMARK(scenario);

void statistics(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    std::string text;
    JsonWriter json(text);
    json.object([&] { write_match_statistics(json, match, tally_match(match)); });
    benchmark::DoNotOptimize(text);
    return match.timeline.size();
  });
}
BENCHMARK(statistics);

void find_in_files(benchmark::State& state, const std::vector<MomentKind>& kinds) {
  over_files(state, [&](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    benchmark::DoNotOptimize(moments_of(match, match.recorder.value_or(0), kinds));
    return match.timeline.size();
  });
}

void find_goals_and_kickoffs(benchmark::State& state) {
  find_in_files(state, {MomentKind::scored, MomentKind::conceded, MomentKind::kickoff});
}
BENCHMARK(find_goals_and_kickoffs);

void find_all(benchmark::State& state) {
  find_in_files(state, rocket_league::all_moment_kinds());
}
BENCHMARK(find_all);

void review(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    const rocket_league::MatchNotes notes = notes_on(match, match.recorder.value_or(0));
    benchmark::DoNotOptimize(rocket_league::review_of({&notes}));
    return match.timeline.size();
  });
}
BENCHMARK(review);

void all_states(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    benchmark::DoNotOptimize(events_in(match, rocket_league::States(match)));
    return match.timeline.size();
  });
}
BENCHMARK(all_states);

void ticks_and_controls(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    rocket_league::Motion motion(match);
    rocket_league::OnField field(match);
    for (int frame = 0; frame < match.timeline.size(); ++frame) {
      field.move_to(frame);
      if (field.ball() != nullptr) benchmark::DoNotOptimize(motion.path_of(*field.ball(), frame));
      for (const auto* car : field.cars())
        benchmark::DoNotOptimize(motion.estimator_of(*car, frame));
    }
    return match.timeline.size();
  });
}
BENCHMARK(ticks_and_controls);

/// Python's `Replay.arrays`, for a profiler. The row of that name is timed from Python.
void arrays(benchmark::State& state) {
  over_files(state, [](Bytes file) {
    const rocket_league::Match match = rocket_league::read_match(file);
    benchmark::DoNotOptimize(arrays_of(match, {.fps = 30}));
    return match.timeline.size();
  });
}
BENCHMARK(arrays);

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
