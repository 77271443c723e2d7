#include "runback/pack.hpp"

#include <algorithm>
#include <cstdint>
#include <new>
#include <set>
#include <utility>

#include <zlib.h>

#include "core/byte_reader.hpp"
#include "core/limits.hpp"
#include "core/signatures.hpp"
#include "os/input_file.hpp"
#include "rocket_league/scenario/drill_id.hpp"
#include "rocket_league/scenario/pack_index.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback {
namespace {

using scenario_format::PackIndex;

constexpr std::uint32_t pack_version = 1;

const Bytef* zlib_bytes(Bytes bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::uint32_t checksum_of(Bytes bytes) {
  return static_cast<std::uint32_t>(crc32(0, zlib_bytes(bytes), static_cast<uInt>(bytes.size())));
}

void require_within_limits(const PackIndex& index) {
  if (index.drills.size() > limits::pack_drills)
    fail("the pack has {} drills, over the limit of {}", index.drills.size(), limits::pack_drills);
  scenario_format::require_short("the pack's title", index.title);
  std::size_t total = 0;
  for (const PackIndex::Entry& entry : index.drills) {
    scenario_format::require_short("a drill's title", entry.title);
    scenario_format::require_short("a drill's note", entry.note.value_or(""));
    if (entry.size < 0 || std::cmp_greater(entry.size, limits::packed_drill_bytes))
      fail("a drill has {} bytes, over the limit of {}", entry.size, limits::packed_drill_bytes);
    total += static_cast<std::size_t>(entry.size);
  }
  if (total > limits::unpacked_bytes)
    fail("the pack's drills have {} bytes, over the limit of {}", total, limits::unpacked_bytes);
}

/// Leaves the reader at the index.
void read_heading(ByteReader& in) {
  constexpr std::size_t numbers = 4 * sizeof(std::uint32_t);
  if (in.remaining() == 0) fail("the file is empty");
  const Bytes start = in.take(std::min(in.remaining(), signatures::pack.size()));
  signatures::refuse_packed(start);
  if (!signatures::pack.starts_with(start)) fail("not a runback pack");
  if (in.remaining() < numbers) fail("the pack is cut short");
  if (const auto version = in.read<std::uint32_t>(); version != pack_version)
    fail("the pack has version {}, and this runback reads version {}", version, pack_version);
  const std::size_t size = in.read<std::uint32_t>();
  const auto checksum = in.read<std::uint32_t>();
  if (size != in.remaining()) {
    fail("the pack is {}: it should have {} bytes after its heading, but has {}",
         size > in.remaining() ? "cut short" : "damaged", size, in.remaining());
  }
  if (checksum_of(in.peek(size)) != checksum) fail("the pack is damaged: its checksum is wrong");
}

/// For a drill that may be stored under an id of the older form.
std::string present_id_of(const PackedDrill& packed) {
  const auto of_moment = without_lead_time(packed.id());
  if (!of_moment) return packed.id();
  try {
    if (packed.drill.kind == MomentKind::mark) return drill_id_of(packed.scenario()).text;
  } catch (const Error&) {
    return packed.id();  // loading it will say what is wrong
  }
  return std::string(*of_moment);
}

}  // namespace

PackedDrill::PackedDrill(const Scenario& scenario)
    : drill(scenario.drill.value_or(Scenario::Drill{
          .title =
              formatted("{}, frame {}",
                        scenario.source.name.empty() ? scenario.source.file : scenario.source.name,
                        scenario.focus.frame)})),
      map_(scenario.map),
      id_(drill_id_of(scenario).text) {
  const std::string json = to_json(scenario, JsonLayout::one_line);
  if (json.size() > limits::packed_drill_bytes)
    fail("the drill has {} bytes, over a pack's limit of {}", json.size(),
         limits::packed_drill_bytes);
  size_ = json.size();
  uLongf room = compressBound(static_cast<uLong>(size_));
  Buffer packed(room, '\0');
  constexpr int level = 5;  // zlib's default takes a third longer, and saves 2%
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &room, zlib_bytes(json),
                static_cast<uLong>(size_), level) != Z_OK)
    throw std::bad_alloc();
  packed_ = packed.substr(0, room);
}

Scenario PackedDrill::scenario() const {
  Buffer json(size_, '\0');
  auto size = static_cast<uLongf>(size_);
  if (uncompress(reinterpret_cast<Bytef*>(json.data()), &size, zlib_bytes(packed_),
                 static_cast<uLong>(packed_.size())) != Z_OK ||
      size != size_) {
    fail("the drill is damaged, and cannot be unpacked");
  }
  Scenario scenario = parse_scenario(json);
  scenario.drill = drill;
  return scenario;
}

std::string to_bytes(const Pack& pack) {
  PackIndex index{pack.title};
  for (const PackedDrill& each : pack.drills) {
    index.drills.push_back({each.drill, each.map_, each.id_, static_cast<int>(each.size_),
                            static_cast<int>(each.packed_.size())});
  }
  require_within_limits(index);
  const std::string json = to_json(index);
  Buffer body;
  append(body, static_cast<std::uint32_t>(json.size()));
  body += json;
  for (const PackedDrill& each : pack.drills) body += each.packed_;

  Buffer file(signatures::pack);
  for (const std::uint32_t number :
       {pack_version, static_cast<std::uint32_t>(body.size()), checksum_of(body)})
    append(file, number);
  if (file.size() + body.size() > limits::file_bytes)
    fail("the pack would be larger than the limit of {} MiB",
         limits::file_bytes / limits::mebibyte);
  return file + body;
}

Pack parse_pack(std::string_view bytes) {
  ByteReader in(bytes);
  read_heading(in);
  PackIndex index = scenario_format::parse_pack_index(in.take(in.read<std::uint32_t>()));
  require_within_limits(index);
  Pack pack{std::move(index.title)};
  std::set<std::string> ids;
  for (const PackIndex::Entry& entry : index.drills) {
    PackedDrill drill;
    drill.drill = entry;
    drill.map_ = entry.map;
    drill.id_ = entry.id;
    drill.size_ = static_cast<std::size_t>(entry.size);
    drill.packed_ = in.take(static_cast<std::size_t>(entry.packed_size));
    // An older pack can have two starts of one moment, and each must stay within reach.
    if (const std::string present = present_id_of(drill); !ids.contains(present))
      drill.id_ = present;
    while (!ids.insert(drill.id_).second) drill.id_ += '+';
    pack.drills.push_back(std::move(drill));
  }
  if (in.remaining() > 0) fail("the pack is damaged: it has more than its index lists");
  return pack;
}

Pack read_pack(const std::filesystem::path& path) {
  return naming_file(path, [&] { return parse_pack(read_file(path)); });
}

}  // namespace runback
