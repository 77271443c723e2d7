#include "rocket_league/wire/container.hpp"

#include <algorithm>
#include <type_traits>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/signatures.hpp"
#include "rocket_league/wire/crc.hpp"
#include "rocket_league/wire/fields.hpp"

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
  std::uint32_t checksum;
  ByteReader payload;
};

Section split_section(ByteReader& file, std::string_view name, std::size_t limit) {
  if (file.remaining() < 8) fail("the file is cut short: it ends before its {}", name);
  const std::size_t size = file.read<std::uint32_t>();
  const auto checksum = file.read<std::uint32_t>();
  if (size > limit) {
    fail("the file is damaged: its {} claims {} bytes, over the limit of {}", name, size, limit);
  }
  if (size > file.remaining()) {
    fail("the file is cut short: its {} should have {} bytes, but only {} are there", name, size,
         file.remaining());
  }
  return {name, checksum, file.split(size)};
}

void verify(Section& section, Warnings& damage) {
  const std::uint32_t actual = crc(section.payload.peek(section.payload.remaining()));
  if (actual != section.checksum) {
    damage.push_back(formatted("the {} checksum is wrong ({:08x} stored, {:08x} computed)",
                               section.name, section.checksum, actual));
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

void read_header(ByteReader& file, Outline& outline) {
  if (file.remaining() == 0) fail("the file is empty");
  if (!signatures::looks_like_replay(file.peek(std::min(signature_bytes, file.remaining())))) {
    if (file.remaining() < signature_bytes) {
      fail("the file is cut short, or not a replay: it has only {}",
           counted(file.remaining(), "byte"));
    }
    fail("not a Rocket League replay");
  }
  Section header = split_section(file, "header", limits::header_bytes);
  outline.header_stamp = {static_cast<std::uint32_t>(header.payload.remaining()), header.checksum};
  verify(header, outline.damage);
  parse(header, outline, [&](ByteReader& in) {
    Version& version = outline.version;
    version.engine = in.read<std::int32_t>();
    version.licensee = in.read<std::int32_t>();
    if (version.header_has_net()) version.net = in.read<std::int32_t>();
    outline.game_class = read_text(in);
    outline.properties = read_properties(in, version);
    outline.header_trailer = in.take(in.remaining());
  });
}

/// Leaves `file` behind the body, and returns the body unread.
Section read_up_to_body(ByteReader& file, Outline& outline) {
  read_header(file, outline);
  Section body = split_section(file, "body", limits::file_bytes);
  outline.body_stamp = {static_cast<std::uint32_t>(body.payload.remaining()), body.checksum};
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

void write_section(Buffer& out, auto write_payload) {
  const std::size_t start = out.size();
  out.append(8, '\0');
  write_payload();
  const Bytes payload = Bytes(out).substr(start + 8);
  store(&out[start], static_cast<std::uint32_t>(payload.size()));
  store(&out[start + 4], crc(payload));
}

}  // namespace

Outline read_outline(ByteReader file) {
  Outline outline;
  Section body = read_up_to_body(file, outline);
  try {
    read_around_stream(body.payload, outline);
  } catch (const Error& error) {
    fail("body, offset {}: {}; the file is probably damaged", body.payload.offset(), error.what());
  }
  return outline;
}

std::optional<Outline> header_of_cut_file(Bytes file) {
  Outline outline;
  ByteReader reader(file);
  read_header(reader, outline);
  try {
    split_section(reader, "body", limits::file_bytes);
    return std::nullopt;
  } catch (const Error& error) {
    outline.damage.push_back(formatted("{}; this is what its header says", error.what()));
    return outline;
  }
}

Container read_container(Bytes file) {
  Container container;
  ByteReader reader(file);
  Section body = read_up_to_body(reader, container);
  verify(body, container.damage);
  parse(body, container, [&](ByteReader& in) {
    ByteReader stream = read_around_stream(in, container);
    container.stream = stream.take(stream.remaining());
    BodyReader io(in);
    name_tables(io, container);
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
    out += container.body_trailer;
  });
  out += container.file_trailer;
  return out;
}

void explain_and_rethrow(const Error& error, const Outline& outline) {
  if (!outline.damage.empty()) {
    fail("{}; the file is damaged: {}", error.what(), outline.damage.front());
  }
  fail("{}; the checksum is right, so the game may have changed its format: try a newer runback",
       error.what());
}

}  // namespace runback::rocket_league::wire
