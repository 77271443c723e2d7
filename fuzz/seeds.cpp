// Usage: runback_seeds DIR
// Writes each target's first inputs, made by our own encoders, to DIR/TARGET.

#include <cstdio>
#include <exception>
#include <filesystem>

#include "core/signatures.hpp"
#include "os/output_file.hpp"
#include "rocket_league/training/envelope.hpp"
#include "rocket_league/training/training_pack.hpp"
#include "runback/pack.hpp"
#include "runback/replay.hpp"
#include "small_replay.hpp"
#include "uoservice/archive/writer.hpp"
#include "uoservice/recording/streams.hpp"
#include "uoservice/synth/demo_map.hpp"
#include "uoservice/synth/demo_walk.hpp"
#include "uoservice/terrain/uop.hpp"

namespace runback::fuzz {
namespace {

using namespace uoservice;

void add_piece(Buffer& input, Bytes piece) {
  append(input, static_cast<std::uint16_t>(piece.size()));
  input += piece;
}

/// The first records of each stream of the demo's walk, under a generation's names.
Buffer recording_input(const Streams& walk, Generation generation) {
  constexpr std::size_t steps = 4;
  Buffer input;
  const auto add_member = [&](std::string_view name, Bytes content) {
    add_piece(input, name.substr(name.find('.') + 1));
    add_piece(input, content);
  };
  for (std::size_t index = 0; index < stream_count; ++index) {
    const auto stream = static_cast<Stream>(index);
    if (!has_stream(generation, stream)) continue;
    const Records& records = walk[stream];
    Buffer lengths, data;
    for (std::size_t step = 0; step < steps; ++step) {
      const Bytes record = step < records.list.size() ? records.bytes(records.list[step]) : "";
      append(lengths, static_cast<std::uint32_t>(record.size()));
      data += record;
    }
    add_member(lengths_member(generation, stream), lengths);
    add_member(data_member(generation, stream), data);
  }
  if (generation != Generation::t1) return input;
  for (const char* column :
       {"type", "itemSerial", "mobileSerial", "walkDirection", "index", "amount", "run"}) {
    add_member(formatted("replay.action.{}", column), Buffer(4 * steps, '\0').replace(4, 1, "\1"));
  }
  return input;
}

Buffer as_uop(Bytes map) {
  Buffer file("MYP\0\5\0\0\0\0\0\0\0", 12);
  append(file, std::uint64_t{28});
  file.resize(28);
  append(file, std::uint32_t{1});
  append(file, std::uint64_t{0});
  append(file, std::uint64_t{file.size() + 34});
  for (const std::size_t size : {std::size_t{0}, map.size(), map.size()})
    append(file, static_cast<std::uint32_t>(size));
  append(file, uop::name_hash("build/map1legacymul/00000000.dat"));
  return file.append(6, '\0').append(map);
}

Buffer terrain_input(bool with_uop) {
  Buffer input;
  for (auto [name, content] : uoservice::demo_map()) {
    if (with_uop && name == "map1.mul")
      std::tie(name, content) = std::pair("map1LegacyMUL.uop", as_uop(content));
    Buffer size;
    append(size, static_cast<std::uint32_t>(content.size()));
    for (const Bytes piece : {Bytes(name), Bytes(size), Bytes(content).substr(0, 500)})
      add_piece(input, piece);
  }
  return input;
}

void write_seeds(const std::filesystem::path& folder) {
  namespace wire = rocket_league::wire;
  int count = 0;
  const auto add = [&](const char* target, Bytes input) {
    write_new_file(folder / target / formatted("seed-{}", count++), input, true);
  };

  const Buffer replay = small_replay();
  add("container", replay);
  add("container", small_replay({868, 12, 0}));
  add("stream", wire::read_container(replay).stream);
  Scenario scenario = rocket_league::Replay::from_bytes(replay).scenario({5}, {.before = 0.04});
  scenario.pads.resize(std::min<std::size_t>(scenario.pads.size(), 2));
  add("scenario", to_json(scenario));
  // A gap between two records is packed in a way of its own.
  Scenario with_gaps = rocket_league::Replay::from_bytes(replay).scenario({5});
  with_gaps.pads = scenario.pads;
  with_gaps.events.clear();
  for (Scenario::Frame& frame : with_gaps.frames) {
    for (Scenario::Car& car : frame.cars) car.recorded = frame.frame % 2 == 0;
  }
  const Buffer pack = to_bytes(Pack{"A pack", {PackedDrill(scenario), PackedDrill(with_gaps)}});
  add("pack", pack);
  add("pack", pack.substr(signatures::pack.size() + 3 * sizeof(std::uint32_t)));

  const training::Shot shot{2,   {{0, 0, 100}, {8'191, -16'384}}, 1'500, {{0, -5'120, 30}}, 500,
                            {{}}};
  const Buffer training_pack = to_bytes(training::TrainingPack{.name = "Päck", .shots = {shot}});
  add("training_pack", training_pack);
  add("training_pack", training::plain_text_of(training_pack));

  mpq::Writer archive;
  archive.add("empty", "");
  archive.add("small", "x");
  archive.add("sectors", Buffer(40'000, 'y'));
  add("archive", std::move(archive).finish());
  const Streams walk = read_streams(uoservice::demo_walk().recording);
  for (const Generation generation :
       {Generation::t1, Generation::t2, Generation::t3, Generation::f1, Generation::f2}) {
    add("recording", recording_input(walk, generation));
  }
  for (const bool with_uop : {false, true}) add("terrain", terrain_input(with_uop));
}

}  // namespace
}  // namespace runback::fuzz

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  runback::fuzz::write_seeds(argv[1]);
} catch (const std::exception& error) {
  static_cast<void>(std::fputs(error.what(), stderr));
  return 1;
}
