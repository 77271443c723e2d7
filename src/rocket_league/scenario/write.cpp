#include <array>
#include <cstring>

#include "core/json_writer.hpp"
#include "core/numbers.hpp"
#include "core/only_if.hpp"
#include "rocket_league/scenario/fields.hpp"

namespace runback {
namespace {

/// Frames are nearly all of a scenario, and need neither line breaks nor escapes. So they bypass
/// JsonWriter: with all of this inlined, keys are constants and the cursor stays in a register.
class FrameWriter {
 public:
  /// The text lies in `buffer`.
  RUNBACK_FLATTEN RUNBACK_NOINLINE static std::string_view text_of(const Scenario::Frame& frame,
                                                                   Buffer& buffer) {
    FrameWriter writer(buffer);
    writer.write(frame);
    return {buffer.data(), writer.out_};
  }

  void required(std::string_view key, const auto& field) {
    make_room();
    put_quoted(key);
    *out_++ = ':';
    write(field);
    *out_++ = ',';
  }

  void optional(std::string_view key, const auto& field) { required(key, field); }
  void unless_empty(std::string_view key, const auto& field) {
    if (field) required(key, field);
  }

  void nullable(std::string_view key, const auto& field, bool is_null) {
    required(key, only_if(!is_null, field));
  }

  void orientation(std::string_view rotator_key, Rotator rotator, std::string_view quaternion_key,
                   Quat rotation) {
    required(rotator_key, std::array{rotator.pitch, rotator.yaw, rotator.roll});
    required(quaternion_key, std::array{rotation.x, rotation.y, rotation.z, rotation.w});
  }

 private:
  /// Enough for a key, four numbers, and the punctuation up to the next key.
  static constexpr std::ptrdiff_t member_room = 128 + 4 * number_room;

  explicit FrameWriter(Buffer& buffer)
      : buffer_(buffer), out_(buffer.data()), end_(out_ + buffer.size()) {
    make_room();
  }

  void make_room() {
    if (end_ - out_ >= member_room) [[likely]]
      return;
    out_ = grow(buffer_, out_);
    end_ = buffer_.data() + buffer_.size();
  }

  /// Static, since passing `this` to a real call would force the cursor into memory.
  RUNBACK_NOINLINE static char* grow(Buffer& buffer, const char* out) {
    const std::ptrdiff_t used = out - buffer.data();
    buffer.resize(2 * buffer.size() + member_room);
    return buffer.data() + used;
  }

  void put(std::string_view text) {
    std::memcpy(out_, text.data(), text.size());
    out_ += text.size();
  }

  void put_quoted(std::string_view text) {
    *out_++ = '"';
    put(text);
    *out_++ = '"';
  }

  void write(bool flag) { flag ? put("true") : put("false"); }
  void write(std::signed_integral auto number) { out_ = put_integer(out_, number); }
  void write(float number) { out_ = put_json_number(out_, number); }
  void write(double number) { out_ = put_any_json_number(out_, number); }
  void write(Phase phase) { put_quoted(name_of(phase)); }
  void write(Vec3 vector) { write(std::array{vector.x, vector.y, vector.z}); }

  template <class T>
  void write(const std::optional<T>& field) {
    field ? write(*field) : put("null");
  }

  template <class Number, std::size_t Size>
    requires(std::is_arithmetic_v<Number> && Size <= 4)
  void write(const std::array<Number, Size>& numbers) {
    write_list(numbers);
  }

  void write(const std::vector<Scenario::Ball>& balls) { write_list(balls); }
  void write(const std::vector<Scenario::Car>& cars) { write_list(cars); }

  template <class Object>
    requires std::is_class_v<Object>
  void write(const Object& object) {
    *out_++ = '{';
    scenario_format::fields(*this, object);
    out_[-1] = '}';  // in place of the last comma
  }

  void write_list(const auto& elements) {
    if (elements.empty()) return put("[]");
    *out_++ = '[';
    for (const auto& element : elements) {
      write(element);
      *out_++ = ',';
    }
    out_[-1] = ']';
  }

  Buffer& buffer_;
  char* out_;
  char* end_;
};

class FieldWriter {
 public:
  FieldWriter(std::string& text, JsonLayout layout)
      : json_(text, layout == JsonLayout::line_per_frame ? 2 : 0) {}

  void required(std::string_view key, const auto& field) {
    json_.key(key);
    write(field);
  }

  void optional(std::string_view key, const auto& field) { required(key, field); }
  void unless_empty(std::string_view key, const auto& field) {
    if (field) required(key, field);
  }

  void signature(std::string_view format, int version) {
    json_.member("format", format);
    json_.member("version", version);
  }

  void write(const Scenario::Frame& frame) {
    json_.literal(FrameWriter::text_of(frame, frame_buffer_));
  }

  void write(Vec3 vector) { write(std::array{vector.x, vector.y, vector.z}); }

  template <class T>
  void write(const std::optional<T>& field) {
    field ? write(*field) : json_.value(std::nullopt);
  }

  template <class T>
  void write(const T& field) {
    if constexpr (std::is_enum_v<T>) {
      json_.value(name_of(field));
    } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
      json_.value(field);
    } else if constexpr (std::ranges::range<T>) {
      json_.array(field, [&](const auto& element) { write(element); });
    } else {
      json_.object([&] { scenario_format::fields(*this, field); });
    }
  }

 private:
  JsonWriter json_;
  Buffer frame_buffer_;
};

}  // namespace

std::string scenario_format::to_json(const PackIndex& index) {
  std::string text;
  FieldWriter(text, JsonLayout::one_line).write(index);
  return text;
}

std::string scenario_format::to_json(const Progress& progress) {
  std::string text;
  FieldWriter(text, JsonLayout::line_per_frame).write(progress);
  return text + '\n';
}

std::string to_json(const Scenario& scenario, JsonLayout layout) {
  // Enough that the text does not move while it grows; what stays untouched costs nothing.
  constexpr std::size_t bytes_per_body = 600;
  std::size_t bodies = scenario.pads.size() + scenario.events.size();
  for (const Scenario::Frame& frame : scenario.frames) {
    bodies += frame.balls.size() + frame.cars.size();
  }
  std::string text;
  text.reserve(bodies * bytes_per_body);

  FieldWriter(text, layout).write(scenario);
  text += '\n';
  return text;
}

}  // namespace runback
