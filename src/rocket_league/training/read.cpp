#include "core/byte_reader.hpp"
#include "core/format.hpp"
#include "core/limits.hpp"
#include "rocket_league/training/envelope.hpp"
#include "rocket_league/training/training_pack.hpp"
#include "rocket_league/wire/text.hpp"

namespace runback::training {
namespace {

std::string read_text(ByteReader& in) {
  const auto take = [&](std::size_t count) { return in.take(count); };
  return rocket_league::wire::Text::read(in.read<std::int32_t>(), take).utf8();
}

struct Property {
  std::string name;
  std::string type;
  ByteReader value;

  /// Its value, which must be of this type.
  ByteReader& as(std::string_view expected) {
    if (type != expected) fail("its {} is not of the type {}", name, expected);
    return value;
  }
};

/// Empty at the end of the list.
std::optional<Property> next_property(ByteReader& in) {
  std::string name = read_text(in);
  if (name == "None") return std::nullopt;
  std::string type = read_text(in);
  std::size_t size = in.read<std::uint32_t>();
  in.read<std::int32_t>();  // its index in a fixed array

  if (type == "ByteProperty" || type == "StructProperty") read_text(in);  // the name of its type
  if (type == "BoolProperty") size = 1;
  // The stated size of a UTF-16 string can be wrong.
  if (type == "StrProperty") {
    ByteReader ahead = in;
    read_text(ahead);
    size = ahead.offset() - in.offset();
  }
  return Property{std::move(name), std::move(type), in.split(size)};
}

Shot read_shot(ByteReader& in) {
  float time_limit = 0;
  std::vector<std::string> archetypes;
  while (auto property = next_property(in)) {
    if (property->name == "TimeLimit") time_limit = property->as("FloatProperty").read<float>();
    if (property->name != "SerializedArchetypes") continue;
    ByteReader& array = property->as("ArrayProperty");
    for (auto left = array.read<std::uint32_t>(); left > 0; --left)
      archetypes.push_back(read_text(array));
  }
  return parse_shot(archetypes, time_limit);
}

std::vector<Shot> read_shots(ByteReader& array) {
  const auto count = array.read<std::uint32_t>();
  if (count > limits::pack_drills)
    fail("it has {} shots, and the limit is {}", count, limits::pack_drills);
  std::vector<Shot> shots;
  while (shots.size() < count) {
    try {
      shots.push_back(read_shot(array));
    } catch (const Error& error) {
      fail("shot {}: {}", shots.size() + 1, error.what());
    }
  }
  return shots;
}

void read_member(Property& property, TrainingPack& pack) {
  const std::string& name = property.name;
  if (name == "TM_Guid") {
    for (std::uint32_t& word : pack.guid)
      word = property.as("StructProperty").read<std::uint32_t>();
  } else if (name == "TM_Name") {
    pack.name = read_text(property.as("StrProperty"));
  } else if (name == "Code") {
    pack.code = read_text(property.as("StrProperty"));
  } else if (name == "CreatorName") {
    pack.creator = read_text(property.as("StrProperty"));
  } else if (name == "MapName") {
    pack.map = read_text(property.as("NameProperty"));
  } else if (name == "Type") {
    // The game plays its other types as Striker.
    const bool is_goalie = read_text(property.as("ByteProperty")) == "Training_Goalie";
    pack.type = is_goalie ? PackType::goalie : PackType::striker;
  } else if (name == "Rounds") {
    pack.shots = read_shots(property.as("ArrayProperty"));
  }
}

/// The pack's properties, as the table of objects leads to them.
ByteReader find_pack(Bytes plain_text) {
  const auto reader_at = [&](std::size_t position) {
    ByteReader in(plain_text);
    in.take(table_origin);
    in.take(position);
    return in;
  };
  ByteReader table = reader_at(reader_at(0).read<std::uint32_t>());
  for (auto left = table.read<std::uint32_t>(); left > 0; --left) {
    const std::string class_name = read_text(table);
    const auto position = table.read<std::uint32_t>();
    table.read<std::int32_t>();  // its index
    if (class_name != pack_class) continue;
    ByteReader object = reader_at(position);
    if (object.read<std::int32_t>() != -1) fail("the file is damaged: its table leads nowhere");
    return object;
  }
  fail("it is a file that the game saved, but not a training pack");
}

}  // namespace

TrainingPack parse_training_pack(Bytes file) {
  const Buffer plain_text = plain_text_of(file);
  ByteReader header(plain_text);
  for (const std::uint32_t number : magic_numbers) {
    if (header.read<std::uint32_t>() != number)
      fail("it is not a training pack, or the game has changed its cipher");
  }
  header.read<std::uint32_t>();  // the engine's version

  TrainingPack pack{.licensee_version = header.read<std::uint32_t>()};
  ByteReader in = find_pack(plain_text);
  while (auto property = next_property(in)) read_member(*property, pack);
  return pack;
}

}  // namespace runback::training
