#include <algorithm>
#include <chrono>
#include <string>

#include <benchmark/benchmark.h>

#include "core/format.hpp"
#include "inputs.hpp"
#include "runback/uoservice/recording.hpp"
#include "runback/uoservice/writer.hpp"
#include "uoservice/recording/messages.hpp"

namespace runback::bench {
namespace {

using uoservice::encode_list;
using uoservice::Item;
using uoservice::Mobile;
using uoservice::Recording;

/// Far busier than real play: of 30 mobiles and 200 items, something changes on every step.
void add_busy_step(uoservice::Writer& writer, std::uint32_t step) {
  const uoservice::Position place{3'000 + step / 20 % 500, 2'000};
  const std::uint32_t item = 0x40000000 + step / 5;
  const Buffer items = encode_list<Item>({{place, item, "Gold Coin", {}, 1, 0, 0, Item::ground}});
  const Buffer message = encode_list<uoservice::Message>({{0, 2, "A Zombie", "Grr"}});
  writer.add_step({.action = encode(uoservice::Action{.type = 1, .direction = step % 8}),
                   .player = encode(uoservice::Player{place, 1, "Walker"}),
                   .items = items,
                   .mobiles = encode_list<Mobile>({{{place.x, step}, 2 + step % 30, " A Zombie "}}),
                   .deleted_items = uoservice::encode_serials({item - 200}),
                   .messages = step % 100 == 0 ? Bytes(message) : Bytes()});
}

/// The file's name is its number of steps.
void write_long_recording(benchmark::State& state) {
  const auto steps = std::stoul(paths().at(0).stem().string());
  while (state.KeepRunning()) {
    uoservice::Writer writer;
    for (std::uint32_t step = 0; step < steps; ++step) add_busy_step(writer, step);
    writer.save(paths().at(0));
  }
}
BENCHMARK(write_long_recording);

void final_state(benchmark::State& state) {
  int steps = 0;
  while (state.KeepRunning()) {
    const Recording recording = Recording::open(paths().at(0));
    steps = recording.steps();
    benchmark::DoNotOptimize(recording.world(steps - 1));
  }
  state.SetLabel(std::to_string(steps));
}
BENCHMARK(final_state);

/// Its label is the seconds of the slowest seek.
void seek(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  const Recording recording = Recording::open(paths().at(0));
  Clock::duration slowest{};
  while (state.KeepRunning()) {
    for (std::int64_t i = 0; i < 2'000; ++i) {
      const auto start = Clock::now();
      benchmark::DoNotOptimize(recording.world(static_cast<int>(i * 618'033 % recording.steps())));
      slowest = std::max(slowest, Clock::now() - start);
    }
  }
  state.SetLabel(formatted("{}", std::chrono::duration<double>(slowest).count()));
}
BENCHMARK(seek);

}  // namespace
}  // namespace runback::bench
