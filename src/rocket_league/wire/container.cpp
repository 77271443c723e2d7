#include "rocket_league/wire/container.hpp"

#include <algorithm>
#include <type_traits>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/signatures.hpp"
#include "rocket_league/wire/crc.hpp"
#include "rocket_league/wire/fields.hpp"
#include "rocket_league/wire/lost_layouts.hpp"

namespace runback::rocket_league::wire {
namespace {

// The body, in the order of the file. `io` is a BodyReader or a BodyWriter.

void lists_before_stream(auto& io, auto& outline) {
  io.list("levels", outline.levels);
  io.list("keyframes", outline.keyframes);
}

void lists_after_stream(auto& io, auto& outline) {
  io.list("debug messages", outline.debug_log);
  io.list("marks", outline.tick_marks);
}

void name_tables(auto& io, auto& container) {
  io.list("packages", container.packages);
  io.list("objects", container.objects);
  io.list("names", container.names);
}

void class_tables(auto& io, auto& container) {
  io.list("classes", container.class_indices);
  io.list("class layouts", container.net_cache);
}

class BodyReader {
 public:
  explicit BodyReader(ByteReader& in) : in_(in) {}

  void operator()(auto&... fields) { (read(fields), ...); }

  template <class T>
  void list(std::string_view name, std::vector<T>& entries) {
    entries.resize(read_count(in_, name));
    for (T& entry : entries) read(entry);
  }

 private:
  void read(Text& text) { text = read_text(in_); }
  void read(ObjectId& object) { object = ObjectId{in_.read<std::uint32_t>()}; }
  template <class T>
  void read(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      value = in_.read<T>();
    } else {
      T::layout(*this, value);
    }
  }

  ByteReader& in_;
};

class BodyWriter {
 public:
  explicit BodyWriter(Buffer& out) : out_(out) {}

  void operator()(const auto&... fields) { (write(fields), ...); }

  void list(std::string_view /*name*/, const auto& entries) {
    write_count(out_, entries.size());
    for (const auto& entry : entries) write(entry);
  }

 private:
  void write(Text text) { write_text(out_, text); }
  void write(ObjectId object) { append(out_, static_cast<std::uint32_t>(object)); }
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      append(out_, value);
    } else {
      T::layout(*this, value);
    }
  }

  Buffer& out_;
};

struct Section {
  std::string_view name;
  Stamp stamp;
  ByteReader payload;  ///< what the file has of it
  std::size_t lost_bytes;
};

Section split_section(ByteReader& file, std::string_view name, std::size_t limit) {
  if (file.remaining() < 8) fail("the file is cut short: it ends before its {}", name);
  const Stamp stamp{file.read<std::uint32_t>(), file.read<std::uint32_t>()};
  if (stamp.size > limit) {
    fail("the file is damaged: its {} claims {} bytes, over the limit of {}", name, stamp.size,
         limit);
  }
  const std::size_t present = std::min<std::size_t>(stamp.size, file.remaining());
  return {name, stamp, file.split(present), stamp.size - present};
}

std::string cut_short(const Section& section) {
  return formatted("the file is cut short: its {} should have {} bytes, but only {} are there",
                   section.name, section.stamp.size, section.stamp.size - section.lost_bytes);
}

/// The section must be whole, and not read from yet.
void verify(Section section, Warnings& damage) {
  const std::uint32_t actual = crc(section.payload.take(section.payload.remaining()));
  if (actual != section.stamp.checksum) {
    damage.push_back(formatted("the {} checksum is wrong ({:08x} stored, {:08x} computed)",
                               section.name, section.stamp.checksum, actual));
  }
}

void parse(Section& section, const Outline& outline, auto read_payload) {
  try {
    read_payload(section.payload);
  } catch (const Error& error) {
    const std::size_t offset = section.payload.offset();
    explain_and_rethrow(Error(formatted("{}, offset {}: {}", section.name, offset, error.what())),
                        outline);
  }
}

void read_header(ByteReader& file, Outline& outline, PlayerStats stats = PlayerStats::read) {
  if (file.remaining() == 0) fail("the file is empty");
  if (!signatures::looks_like_replay(file.peek(std::min(signature_bytes, file.remaining())))) {
    if (file.remaining() < signature_bytes) {
      fail("the file is cut short, or not a replay: it has only {}",
           counted(file.remaining(), "byte"));
    }
    signatures::refuse_packed(file.peek(signature_bytes));
    fail("not a Rocket League replay{}",
         signatures::looks_like_pack(file.peek(signature_bytes)) ? ", but a pack" : "");
  }
  Section header = split_section(file, "header", limits::header_bytes);
  if (header.lost_bytes > 0) throw Error(cut_short(header));
  outline.header_stamp = header.stamp;
  verify(header, outline.damage);
  parse(header, outline, [&](ByteReader& in) {
    Version& version = outline.version;
    version.engine = in.read<std::int32_t>();
    version.licensee = in.read<std::int32_t>();
    if (version.header_has_net()) version.net = in.read<std::int32_t>();
    outline.game_class = read_text(in);
    const bool skips = stats == PlayerStats::skip && outline.damage.empty();
    outline.properties = read_properties(in, version, skips ? "PlayerStats" : "");
    outline.header_trailer = in.take(in.remaining());
  });
}

/// Leaves `file` behind the body, and returns the body unread.
Section read_up_to_body(ByteReader& file, Outline& outline, PlayerStats stats) {
  read_header(file, outline, stats);
  Section body = split_section(file, "body", limits::file_bytes);
  outline.body_stamp = body.stamp;
  outline.bytes_after = file.remaining();
  if (body.lost_bytes > 0) outline.damage.push_back(cut_short(body));
  return body;
}

/// Returns the stream unread.
ByteReader read_around_stream(ByteReader& in, Outline& outline) {
  BodyReader io(in);
  lists_before_stream(io, outline);
  const ByteReader stream = in.split(in.read<std::uint32_t>());
  lists_after_stream(io, outline);
  return stream;
}

/// A file is often given its full length before it is written, so an interruption leaves zeros.
bool goes_on_with_zeros(ByteReader in) {
  constexpr std::size_t two_counts = 8;
  return in.remaining() >= two_counts && in.read<std::uint64_t>() == 0;
}

constexpr std::string_view half_written = "the file is damaged: it was not written to its end";

/// Keeps the entries that are whole. The frames can be read without the others.
void read_cut_class_tables(ByteReader in, Container& container) {
  BodyReader io(in);
  const auto read_whole_entries = [&]<class Entry>(std::vector<Entry>& entries) {
    for (auto left = in.read<std::uint32_t>(); left > 0; --left) {
      Entry entry;
      io(entry);
      entries.push_back(std::move(entry));
    }
  };
  try {
    read_whole_entries(container.class_indices);
    read_whole_entries(container.net_cache);
  } catch (const Error&) {
    restore_lost_layouts(container);
  }
}

/// What comes before the zeros of a file that was not written to its end. Empty for any other.
std::optional<Bytes> before_zeros(Bytes bytes) {
  constexpr std::size_t most_in_sound_file = 32;
  const std::size_t written = bytes.find_last_not_of('\0') + 1;
  if (bytes.size() - written < most_in_sound_file) return std::nullopt;
  return bytes.substr(0, written);
}

void write_section(Buffer& out, auto write_payload) {
  const std::size_t start = out.size();
  out.append(8, '\0');
  write_payload();
  const Bytes payload = Bytes(out).substr(start + 8);
  store(&out[start], static_cast<std::uint32_t>(payload.size()));
  store(&out[start + 4], crc(payload));
}

}  // namespace

Warnings Outline::warnings() const {
  Warnings all = damage;
  if (bytes_after > 0) {
    all.push_back(
        formatted("the file goes on for {} after the replay's end", counted(bytes_after, "byte")));
  }
  return all;
}

Outline read_outline(ByteReader file, Verify checksums, PlayerStats stats) {
  Outline outline;
  const Section body = read_up_to_body(file, outline, stats);
  ByteReader in = body.payload;
  try {
    read_around_stream(in, outline);
  } catch (const Error& error) {
    if (body.lost_bytes > 0) fail("{}, so its marks are gone", cut_short(body));
    fail("body, offset {}: {}; the file is probably damaged", in.offset(), error.what());
  }
  const bool has_zeros = goes_on_with_zeros(in);
  if (body.lost_bytes > 0 || (checksums == Verify::header && !has_zeros)) return outline;

  const std::size_t known_damage = outline.damage.size();
  verify(body, outline.damage);
  if (has_zeros && outline.damage.size() > known_damage) {
    if (outline.tick_marks.empty()) fail("{}, so its marks are gone", half_written);
    outline.damage.back() = half_written;
  }
  return outline;
}

std::optional<Outline> remains_of(Bytes file) {
  Outline outline;
  ByteReader reader(file);
  read_header(reader, outline);
  if (reader.remaining() < 8) {
    outline.damage.emplace_back("the file is cut short: it ends before its body");
    return outline;
  }
  Section body = split_section(reader, "body", limits::file_bytes);
  if (body.lost_bytes == 0 && (!before_zeros(file) || reader.remaining() > 0)) return std::nullopt;

  outline.damage.push_back(body.lost_bytes > 0 ? cut_short(body) : std::string(half_written));
  try {
    read_around_stream(body.payload, outline);
  } catch (const Error&) {
    outline.tick_marks.clear();
  }
  outline.damage.back() += outline.tick_marks.empty() ? "; this is what its header says"
                                                      : "; this is what its header and marks say";
  return outline;
}

Container read_container(Bytes file) {
  Container container;
  ByteReader reader(file);
  Section body = read_up_to_body(reader, container, PlayerStats::read);
  const auto read_up_to_classes = [&](ByteReader& in) {
    ByteReader stream = read_around_stream(in, container);
    container.stream = stream.take(stream.remaining());
    if (!container.damage.empty() && goes_on_with_zeros(in)) fail("zeros stand for its tables");
    BodyReader io(in);
    name_tables(io, container);
  };
  if (body.lost_bytes > 0) {
    try {
      read_up_to_classes(body.payload);
    } catch (const Error&) {
      fail("{}, so the tables that are needed to read its frames are gone", cut_short(body));
    }
    read_cut_class_tables(body.payload, container);
    return container;
  }

  verify(body, container.damage);
  parse(body, container, [&](ByteReader& in) {
    read_up_to_classes(in);
    const std::optional<Bytes> written = before_zeros(in.peek(in.remaining()));
    if (!container.damage.empty() && written && !written->empty())
      return read_cut_class_tables(ByteReader(*written), container);
    BodyReader io(in);
    class_tables(io, container);
    container.body_trailer = in.take(in.remaining());
  });
  container.file_trailer = reader.take(reader.remaining());
  return container;
}

Buffer write_container(const Container& container) {
  Buffer out;
  write_section(out, [&] {
    append(out, container.version.engine);
    append(out, container.version.licensee);
    if (container.version.header_has_net()) append(out, container.version.net);
    write_text(out, container.game_class);
    write_properties(out, container.properties, container.version);
    out += container.header_trailer;
  });
  write_section(out, [&] {
    BodyWriter io(out);
    lists_before_stream(io, container);
    write_count(out, container.stream.size());
    out += container.stream;
    lists_after_stream(io, container);
    name_tables(io, container);
    class_tables(io, container);
    out += container.body_trailer;
  });
  out += container.file_trailer;
  return out;
}

void explain_and_rethrow(const Error& error, const Outline& outline) {
  if (!outline.damage.empty()) {
    const std::string& cause = outline.damage.front();
    fail("{}{}; {}", cause.starts_with("the file") ? "" : "the file is damaged: ", cause,
         error.what());
  }
  fail("{}; the checksum is right, so the game may have changed its format: try a newer runback",
       error.what());
}

}  // namespace runback::rocket_league::wire
