#include <array>

#include "core/json_writer.hpp"
#include "rocket_league/scenario/fields.hpp"

namespace runback {
namespace {

class FieldWriter {
 public:
  explicit FieldWriter(JsonWriter& json) : json_(json) {}

  void required(std::string_view key, const auto& field) {
    json_.key(key);
    write(field);
  }

  void optional(std::string_view key, const auto& field) { required(key, field); }

  void signature(std::string_view format, int version) {
    json_.member("format", format);
    json_.member("version", version);
  }

  void orientation(std::string_view rotator_key, Rotator rotator, std::string_view quaternion_key,
                   Quat rotation) {
    required(rotator_key, std::array{rotator.pitch, rotator.yaw, rotator.roll});
    required(quaternion_key, std::array{rotation.x, rotation.y, rotation.z, rotation.w});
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
  JsonWriter& json_;
};

}  // namespace

std::string to_json(const Scenario& scenario, JsonLayout layout) {
  // Enough that the text does not move while it grows; what stays untouched costs nothing.
  constexpr std::size_t bytes_per_body = 600;
  std::size_t bodies = scenario.pads.size() + scenario.events.size();
  for (const Scenario::Frame& frame : scenario.frames) {
    bodies += frame.balls.size() + frame.cars.size();
  }
  std::string text;
  text.reserve(bodies * bytes_per_body);

  JsonWriter json(text, layout == JsonLayout::line_per_frame ? 2 : 0);
  FieldWriter(json).write(scenario);
  text += '\n';
  return text;
}

}  // namespace runback
