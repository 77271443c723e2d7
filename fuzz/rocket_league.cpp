#include <zlib.h>

#include "core/signatures.hpp"
#include "rocket_league/analysis/arrays.hpp"
#include "rocket_league/analysis/tables.hpp"
#include "rocket_league/clip/clip.hpp"
#include "rocket_league/dump/dump.hpp"
#include "rocket_league/engine/engine.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/moments/kinds.hpp"
#include "rocket_league/page/match_page.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/replay/summary.hpp"
#include "rocket_league/training/envelope.hpp"
#include "rocket_league/training/shot_drills.hpp"
#include "rocket_league/wire/marks.hpp"
#include "runback/pack.hpp"
#include "small_replay.hpp"
#include "targets.hpp"

namespace runback::fuzz {
namespace {

using namespace rocket_league;

void require_readable(const std::string& json) try { parse_scenario(json); } catch (const Error&) {
  require(false);
}

void use(const Match& match) {
  summarise(match);
  for (const std::string_view name : table_names()) table_of(match, name);
  rocket_league::match_page(match, {"fuzz.replay"});
  arrays_of(match, {.fps = 45, .mirror = true});
  for (const Moment& moment : marked_moments(match))
    require_readable(to_json(cut_scenario(match, "", moment, {})));
  if (match.players.empty()) return;
  for (const Found& found : moments_of(match, 0, all_moment_kinds()))
    cut_scenario(match, "", found.moment, {.player = 0});
}

}  // namespace

void container(Bytes input) {
  if (const auto remains = wire::remains_of(input)) summarise(*remains);
  wire::read_marks(ByteReader(input));
  const wire::Container read = wire::read_container(input);
  const Buffer written = wire::write_container(read);
  require((written == input) == read.damage.empty());
  dump::write_document(read, dump::Frames::leave_out, dump::indenting([](Bytes) {}));
  use(read_match(input));
}

void stream(Bytes input) {
  static const Buffer sound = small_replay();
  static wire::Container changed = wire::read_container(sound);
  changed.stream = input;
  Buffer file = wire::write_container(changed);
  // Structures are searched for only under a right checksum, and slowly, so that is the rare case.
  const bool is_patched = std::hash<Bytes>()(input) % 64 == 0;
  if (!is_patched) file[changed.header_stamp.size + 12] ^= 1;
  use(read_match(file));
  if (!is_patched)
    dump::write_document(wire::read_container(file), dump::Frames::include, [](Bytes) {});
}

void scenario(Bytes input) {
  const Scenario read = parse_scenario(input);
  require_readable(to_json(read));
  rocket_league::scenario_page(read);
  practice::Engine engine{practice::Playback(read)};
  for (int tick = 0; tick < 40; ++tick) {
    if (tick == 20) engine.watch();
    engine.tick({{.jump = tick % 2 == 1}});
  }
}

void pack(Bytes input) {
  Buffer file(signatures::pack);
  const auto checksum =
      crc32(0, reinterpret_cast<const Bytef*>(input.data()), static_cast<uInt>(input.size()));
  for (const std::size_t number : {std::size_t{2}, input.size(), std::size_t{checksum}})
    append(file, static_cast<std::uint32_t>(number));
  // Now and then the heading itself is under test.
  const Pack read = parse_pack(input.starts_with('r') ? Buffer(input) : file.append(input));
  require(parse_pack(to_bytes(read)).drills.size() == read.drills.size());
  for (const PackedDrill& drill : read.drills) {
    const Scenario scenario = drill.scenario();
    require_readable(to_json(scenario));
    const Scenario repacked = PackedDrill(scenario).scenario();
    require(PackedDrill(repacked).scenario().frames == repacked.frames);
  }
}

void training_pack(Bytes input) {
  using namespace training;
  const Buffer file = input.starts_with('\x11') ? file_of(Buffer(input)) : Buffer(input);
  const TrainingPack read = parse_training_pack(file);
  require(parse_training_pack(to_bytes(read)).shots.size() == read.shots.size());
  for (const PackedDrill& drill : drills_of(read, "a.Tem").drills) drill.scenario();
}

}  // namespace runback::fuzz
