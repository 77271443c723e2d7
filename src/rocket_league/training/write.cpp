#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/training/envelope.hpp"
#include "rocket_league/training/training_pack.hpp"

namespace runback::training {
namespace {

Buffer stored(auto number) {
  Buffer bytes;
  append(bytes, number);
  return bytes;
}

Buffer stored_count(std::size_t count) {
  return stored(static_cast<std::int32_t>(count));
}

/// Readers disagree about 8-bit text, so anything but ASCII is stored as UTF-16.
Buffer stored_text(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return stored_count(text.size() + 1) + std::string(text) + '\0';
  const Buffer units = utf8_to_utf16le(text) + Buffer(2, '\0');
  return stored(-static_cast<std::int32_t>(units.size() / 2)) + units;
}

/// `type_name` is that of an enum or a struct.
Buffer property(std::string_view name, std::string_view type, const Buffer& value,
                std::string_view type_name = {}) {
  return stored_text(name) + stored_text(type) + stored_count(value.size()) + stored(0) +
         (type_name.empty() ? "" : stored_text(type_name)) + value;
}

Buffer stored_shot(const Shot& shot) {
  const std::vector<std::string> archetypes = archetypes_of(shot);
  Buffer array = stored_count(archetypes.size());
  for (const std::string& archetype : archetypes) array += stored_text(archetype);
  return property("TimeLimit", "FloatProperty", stored(shot.time_limit)) +
         property("SerializedArchetypes", "ArrayProperty", array) + stored_text("None");
}

Buffer stored_object(const Buffer& properties) {
  return stored(-1) + properties + stored_text("None");
}

Buffer stored_pack(const TrainingPack& pack) {
  Buffer guid;
  for (const std::uint32_t word : pack.guid) append(guid, word);
  Buffer shots = stored_count(pack.shots.size());
  for (const Shot& shot : pack.shots) shots += stored_shot(shot);
  const std::string type = formatted("Training_{}", name_of(pack.type));
  return stored_object(property("TM_Guid", "StructProperty", guid, "Guid") +
                       property("TM_Name", "StrProperty", stored_text(pack.name)) +
                       property("Type", "ByteProperty", stored_text(type), "ETrainingType") +
                       property("MapName", "NameProperty", stored_text(pack.map)) +
                       property("Rounds", "ArrayProperty", shots));
}

}  // namespace

std::string to_string(const Guid& guid) {
  return formatted("{:08X}{:08X}{:08X}{:08X}", guid[0], guid[1], guid[2], guid[3]);
}

Buffer to_bytes(const TrainingPack& pack) {
  constexpr std::uint32_t engine_version = 868;
  const Buffer header = stored(magic_numbers[0]) + stored(magic_numbers[1]) +
                        stored(engine_version) + stored(pack.licensee_version) + stored(0);
  const Buffer root = stored_object(property("TrainingData", "ObjectProperty", stored(0)));
  const Buffer object = stored_pack(pack);
  const std::size_t position = sizeof(std::int32_t) + root.size();
  const Buffer table = stored(1) + stored_text(pack_class) + stored_count(position) + stored(0);
  return file_of(header + stored_count(position + object.size()) + root + object + table);
}

}  // namespace runback::training
