// A .replay file around its network stream. docs/limits.md has the layout.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/byte_reader.hpp"
#include "rocket_league/wire/properties.hpp"
#include "rocket_league/wire/text.hpp"
#include "rocket_league/wire/version.hpp"
#include "runback/error.hpp"

namespace runback::rocket_league::wire {

/// An index into Container::objects.
enum class ObjectId : std::uint32_t {};

struct Keyframe {
  float time = 0;
  std::int32_t frame = 0;
  std::uint32_t bit_position = 0;
  static void layout(auto& io, auto& self) { io(self.time, self.frame, self.bit_position); }
};

struct DebugEntry {
  std::int32_t frame = 0;
  Text user;
  Text text;
  static void layout(auto& io, auto& self) { io(self.frame, self.user, self.text); }
};

struct TickMark {
  static constexpr std::string_view by_user = "User";  ///< the type of a player's own mark

  Text type;
  std::int32_t frame = 0;
  static void layout(auto& io, auto& self) { io(self.type, self.frame); }
};

struct ClassIndex {
  Text name;
  ObjectId object{};
  static void layout(auto& io, auto& self) { io(self.name, self.object); }
};

struct NetField {
  ObjectId attribute{};
  std::uint32_t stream_id = 0;
  static void layout(auto& io, auto& self) { io(self.attribute, self.stream_id); }
};

/// The attributes that one class adds to those of its parents.
struct NetCacheEntry {
  ObjectId object{};
  std::uint32_t first_stream_id = 0;
  std::uint32_t replicated_count = 0;
  std::vector<NetField> fields;
  static void layout(auto& io, auto& self) {
    io(self.object, self.first_stream_id, self.replicated_count);
    io.list("class attributes", self.fields);
  }
};

/// What the file states in front of a section.
struct Stamp {
  std::uint32_t size = 0;
  std::uint32_t checksum = 0;
};

/// What can be read without touching the network stream. Its views point into the file's bytes.
struct Outline {
  Version version;
  Text game_class;
  Properties properties;
  Bytes header_trailer;
  std::vector<Text> levels;
  std::vector<Keyframe> keyframes;
  std::vector<DebugEntry> debug_log;
  std::vector<TickMark> tick_marks;

  Stamp header_stamp, body_stamp;
  Warnings damage;              ///< checksums that were verified and are wrong, and a lost end
  std::size_t bytes_after = 0;  ///< the number that follow the replay's end

  /// The damage, and a word about any bytes after the end.
  Warnings warnings() const;
};

/// Everything in the file, kept so that writing it gives the same bytes.
struct Container : Outline {
  Bytes stream;
  std::vector<Text> packages;
  std::vector<Text> objects;
  std::vector<Text> names;
  std::vector<ClassIndex> class_indices;
  std::vector<NetCacheEntry> net_cache;
  Bytes body_trailer;
  Bytes file_trailer;

  /// An entry of `names`, or nothing if the stream's index is out of range.
  std::string_view name(std::int32_t index) const {
    const auto i = static_cast<std::size_t>(index);
    return i < names.size() ? names[i].ascii() : std::string_view();
  }
};

/// The number of leading bytes that looks_like_replay() needs.
constexpr std::size_t signature_bytes = 40;

/// The body's checksum takes the whole file. An outline that looks wrong has it verified anyway.
enum class Verify : bool { header, both };

/// That property is most of a header.
enum class PlayerStats : bool { read, skip };

Outline read_outline(ByteReader file, Verify checksums = Verify::header,
                     PlayerStats stats = PlayerStats::read);
/// As much of the outline as is intact in a file whose end is lost. Empty for any other file.
std::optional<Outline> remains_of(Bytes file);
/// Verifies both checksums. A file may lack its last bytes, as long as its name tables are there.
Container read_container(Bytes file);
/// Computes sizes and checksums anew.
Buffer write_container(const Container& container);

/// Throws `error` again, with the likely reason that the checksums suggest.
[[noreturn]] void explain_and_rethrow(const Error& error, const Outline& outline);

}  // namespace runback::rocket_league::wire
