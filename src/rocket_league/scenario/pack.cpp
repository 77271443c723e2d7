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
#include "rocket_league/scenario/packed_frames.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback {
namespace {

using scenario_format::pack_heading_bytes;
using scenario_format::PackIndex;

constexpr std::uint32_t pack_version = 2;
/// Starts a drill whose frames are packed apart. A zlib stream, as in version 1, never starts so.
constexpr char has_packed_frames = '\0';
/// What a row of such frames counts towards a drill's size. It is about the least in JSON.
constexpr std::size_t bytes_per_row = 100;

const Bytef* zlib_bytes(Bytes bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::uint32_t checksum_of(Bytes bytes) {
  return static_cast<std::uint32_t>(crc32(0, zlib_bytes(bytes), static_cast<uInt>(bytes.size())));
}

Buffer deflated(Bytes text) {
  uLongf room = compressBound(static_cast<uLong>(text.size()));
  Buffer packed(room, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &room, zlib_bytes(text),
               static_cast<uLong>(text.size())) != Z_OK)
    throw std::bad_alloc();
  packed.resize(room);
  return packed;
}

Buffer inflated(Bytes packed, std::size_t size) {
  Buffer text(size, '\0');
  auto found = static_cast<uLongf>(size);
  if (uncompress(reinterpret_cast<Bytef*>(text.data()), &found, zlib_bytes(packed),
                 static_cast<uLong>(packed.size())) != Z_OK ||
      found != size) {
    fail("its JSON does not unpack to {} bytes", size);
  }
  return text;
}

struct DrillParts {
  Buffer json;
  std::vector<Scenario::Frame> frames{};
};

DrillParts unpacked(Bytes packed, std::size_t size) try {
  if (!packed.starts_with(has_packed_frames)) return {inflated(packed, size)};
  ByteReader in(packed.substr(1));
  const std::size_t rows = in.read<std::uint32_t>();
  if (rows > size / bytes_per_row) fail("it has more rows than its size allows");
  const Bytes json = in.take(in.read<std::uint32_t>());
  return {inflated(json, size - rows * bytes_per_row),
          scenario_format::unpack_frames(in.take(in.remaining()), rows)};
} catch (const Error& error) {
  fail("the drill is damaged, and cannot be unpacked: {}", error.what());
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
  if (const auto version = in.read<std::uint32_t>(); version < 1 || version > pack_version)
    fail("the pack has version {}, and this runback reads versions 1 to {}", version, pack_version);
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
  Scenario rest = scenario;
  rest.drill.reset();  // the index has it
  std::vector<Scenario::Frame> frames = std::exchange(rest.frames, {});
  const std::string json = to_json(rest, JsonLayout::one_line);
  const std::size_t rows = scenario_format::rows_in(frames);
  size_ = json.size() + rows * bytes_per_row;
  if (size_ > limits::packed_drill_bytes)
    fail("the drill has {} bytes, over a pack's limit of {}", size_, limits::packed_drill_bytes);
  const Buffer packed_json = deflated(json);
  packed_ = has_packed_frames;
  append(packed_, static_cast<std::uint32_t>(rows));
  append(packed_, static_cast<std::uint32_t>(packed_json.size()));
  packed_ += packed_json + scenario_format::pack_frames(std::move(frames), scenario.takeover.time);
}

Scenario PackedDrill::scenario() const {
  auto [json, frames] = unpacked(packed_, size_);
  Scenario scenario = scenario_format::parse_after_frames(json, std::move(frames));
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
  std::size_t size = sizeof(std::uint32_t) + json.size();
  for (const PackedDrill& each : pack.drills) size += each.packed_.size();
  if (pack_heading_bytes + size > limits::file_bytes)
    fail("the pack would be larger than the limit of {} MiB",
         limits::file_bytes / limits::mebibyte);

  // A pack can be large, so it is put together in one place.
  Buffer file(signatures::pack);
  file.reserve(pack_heading_bytes + size);
  for (const std::size_t number : {std::size_t{pack_version}, size, std::size_t{0}, json.size()})
    append(file, static_cast<std::uint32_t>(number));
  file += json;
  for (const PackedDrill& each : pack.drills) file += each.packed_;
  store(&file[pack_heading_bytes - sizeof(std::uint32_t)],
        checksum_of(Bytes(file).substr(pack_heading_bytes)));
  return file;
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
