#include "rocket_league/training/own_packs.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "inputs/file_finder.hpp"
#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/wire/crc.hpp"

namespace runback::training {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t shots_in_a_pack = 50;
constexpr std::size_t longest_name = 30;

// Our GUID is this mark, a checksum of the title, a checksum of the content, and a count.
constexpr std::uint32_t our_mark = 0x52554E42;  // "RUNB"

/// It leaves out the decimals and the editor's camera, which the game may change when it saves.
std::uint32_t content_checksum(const TrainingPack& pack) {
  std::string content = formatted("{} {} {}", pack.name, name_of(pack.type), pack.map);
  for (const Shot& shot : parse_training_pack(to_bytes(pack)).shots) {
    for (const float value : {shot.time_limit, shot.ball_speed, shot.car_speed.value_or(0)})
      content += formatted(" {}", std::lround(value));
    for (const auto& [place, angles] : {shot.ball, shot.car}) {
      content += formatted(" {} {} {} {} {} {}", std::lround(place.x), std::lround(place.y),
                           std::lround(place.z), angles.pitch, angles.yaw, angles.roll);
    }
  }
  return rocket_league::wire::crc(content);
}

fs::path path_of(const fs::path& folder, const Guid& guid) {
  return folder / (to_string(guid) + ".Tem");
}

bool is_as_we_wrote_it(const fs::path& file, std::string_view title) {
  const std::string prefix = formatted("{:08X}{:08X}", our_mark, rocket_league::wire::crc(title));
  if (!to_utf8(file.filename()).starts_with(prefix)) return false;
  try {
    const TrainingPack pack = parse_training_pack(read_file(file));
    return file == path_of(file.parent_path(), pack.guid) && !pack.code &&
           pack.guid[2] == content_checksum(pack);
  } catch (const Error&) {
    return false;  // nothing shows that it is ours
  }
}

std::string name_for(std::string_view title, PackType type, std::size_t part) {
  const std::string ending = formatted(" {}{}", type == PackType::striker ? "shots" : "saves",
                                       part > 1 ? formatted(" {}", part) : "");
  std::string name;
  for (std::size_t length = ending.size(); length < longest_name && !title.empty(); ++length)
    append_utf8(name, take_character(title));
  return name + ending;
}

std::vector<TrainingPack> packs_of(std::string_view title, std::span<const TypedShot> shots) {
  std::vector<TrainingPack> packs;
  for (const PackType type : {PackType::striker, PackType::goalie}) {
    for (std::size_t count = 0; const TypedShot& typed : shots) {
      if (typed.type != type) continue;
      if (count % shots_in_a_pack == 0)
        packs.push_back({.name = name_for(title, type, count / shots_in_a_pack + 1), .type = type});
      packs.back().shots.push_back(typed.shot);
      ++count;
    }
  }
  return packs;
}

}  // namespace

std::vector<WrittenPack> write_packs(const fs::path& folder, std::string_view title,
                                     std::span<const TypedShot> shots) {
  std::vector<WrittenPack> written;
  for (TrainingPack& pack : packs_of(title, shots)) {
    for (pack.guid = {our_mark, rocket_league::wire::crc(title), content_checksum(pack), 0};;
         ++pack.guid[3]) {
      const fs::path path = path_of(folder, pack.guid);
      const IfDifferent if_different =
          is_as_we_wrote_it(path, title) ? IfDifferent::replace : IfDifferent::keep;
      if (write_file(path, to_bytes(pack), if_different) == WriteOutcome::kept_different) continue;
      written.push_back({path, pack.name, pack.type, pack.shots.size()});
      break;
    }
  }

  // Only now, so that a failure above loses nothing.
  for (const fs::path& file : inputs::contents_of(folder)) {
    const bool is_new = std::ranges::find(written, file, &WrittenPack::path) != written.end();
    if (!is_new && is_as_we_wrote_it(file, title)) remove_file(file);
  }
  return written;
}

}  // namespace runback::training
