#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>
#include <vector>

#include "core/format.hpp"
#include "os/input_file.hpp"
#include "rocket_league/game/geometry.hpp"
#include "rocket_league/game/modes.hpp"
#include "rocket_league/scenario/fields.hpp"
#include "rocket_league/scenario/heading.hpp"
#include "rocket_league/scenario/json_text.hpp"
#include "rocket_league/scenario/packed_frames.hpp"
#include "rocket_league/scenario/validate.hpp"

namespace runback {
namespace {

using Json = nlohmann::json;

/// Reads one JSON value, and knows the way to it for messages.
class FieldReader {
 public:
  FieldReader(const Json& json, std::set<std::string>& unknown_keys)
      : json_(json), unknown_keys_(unknown_keys) {}

  void required(std::string_view key, auto& field) {
    if (!optional(key, field)) refuse(formatted("\"{}\" is missing", key));
  }

  bool optional(std::string_view key, auto& field) {
    const auto member = json_.find(key);
    if (member == json_.end()) return false;
    known_keys_.push_back(key);
    FieldReader(*member, *this, key, 0).read(field);
    return true;
  }

  void unless_empty(std::string_view key, auto& field) { optional(key, field); }

  template <class T>
  void nullable(std::string_view key, T& field, bool& is_null) {
    std::optional<T> value = field;
    optional(key, value);
    field = value.value_or(field);
    is_null = !value;
  }

  /// Reads the next element of a list that was taken out of this object.
  void append(std::string_view key, const Json& element, auto& list) const {
    const FieldReader of_list(element, *this, key, 0);
    FieldReader reader(element, of_list, {}, list.size());
    reader.read(list.emplace_back());
  }

  void signature(std::string_view format, int version) {
    std::string found_format;
    optional("format", found_format);
    const std::string_view noun =
        format == scenario_format::format_name ? "scenario" : "progress file";
    if (found_format != format) fail(R"(not a {}: it lacks "format": "{}")", noun, format);
    int found_version = 0;
    required("version", found_version);
    if (found_version != version) {
      fail("the {} has version {}, and this runback reads version {}", noun, found_version,
           version);
    }
  }

  /// Either form is enough. If both are there and an edit changed one, neither can be trusted.
  void orientation(std::string_view rotator_key, Rotator& rotator, std::string_view quaternion_key,
                   Quat& rotation) {
    const bool has_rotator = optional(rotator_key, rotator);
    const bool has_quaternion = optional(quaternion_key, rotation);
    if (!has_rotator && !has_quaternion) {
      refuse(formatted(R"("{}" or "{}" is missing)", rotator_key, quaternion_key));
    } else if (!has_rotator) {
      rotator = to_rotator(rotation);
    } else if (!has_quaternion) {
      rotation = to_quaternion(rotator);
    } else if (!scenario_format::is_same_orientation(rotator, rotation)) {
      refuse(formatted(R"("{}" and "{}" disagree; delete the one that you did not edit)",
                       rotator_key, quaternion_key));
    }
  }

  void read(bool& field) const {
    expect(json_.is_boolean(), "true or false");
    field = json_.get<bool>();
  }

  void read(std::string& field) {
    expect(json_.is_string(), "text");
    field = json_.get<std::string>();
  }

  template <std::floating_point Number>
  void read(Number& field) const {
    expect(json_.is_number() && std::abs(json_.get<double>()) <= scenario_format::largest_number,
           "a number within ±1e9");
    field = static_cast<Number>(json_.get<double>());
  }

  template <std::integral Number>
  void read(Number& field) const {
    using Limits = std::numeric_limits<Number>;
    const double value = json_.is_number() ? json_.get<double>() : 0.5;
    if (value != std::floor(value) || value < Limits::min() || value > Limits::max()) {
      expect(false, formatted("a whole number from {} to {}", Limits::min(), Limits::max()));
    }
    field = static_cast<Number>(value);
  }

  void read(Phase& field) const { field = static_cast<Phase>(one_of(phase_names)); }
  void read(EventType& field) const { field = static_cast<EventType>(one_of(event_names)); }

  void read(MomentKind& field) const { field = static_cast<MomentKind>(one_of(moment_kind_names)); }

  void read(Vec3& field) {
    const auto [x, y, z] = get<std::array<float, 3>>();
    field = {x, y, z};
  }

  void read(Rotator& field) {
    const auto [pitch, yaw, roll] = get<std::array<int, 3>>();
    const auto wrapped = [](int angle) { return static_cast<std::int16_t>(angle); };
    field = {wrapped(pitch), wrapped(yaw), wrapped(roll)};
  }

  void read(Quat& field) {
    const auto [x, y, z, w] = get<std::array<float, 4>>();
    const std::optional<Quat> unit = scenario_format::as_unit_quaternion({w, x, y, z});
    if (!unit) refuse("expected a quaternion of length 1");
    field = *unit;
  }

  template <class T>
  void read(std::optional<T>& field) {
    field = json_.is_null() ? std::nullopt : std::optional(get<T>());
  }

  template <class T, std::size_t Size>
  void read(std::array<T, Size>& field) {
    if (!json_.is_array() || json_.size() != Size) expect(false, formatted("{} numbers", Size));
    for (std::size_t i = 0; i < Size; ++i) FieldReader(json_[i], *this, {}, i).read(field[i]);
  }

  template <class T>
  void read(std::vector<T>& field) {
    expect(json_.is_array(), "a list");
    for (const Json& element : json_) {
      FieldReader reader(element, *this, {}, field.size());
      reader.read(field.emplace_back());
    }
  }

  template <class Structure>
    requires std::is_class_v<Structure>
  void read(Structure& field) {
    expect(json_.is_object(), "an object");
    scenario_format::fields(*this, field);
    if (known_keys_.size() != json_.size()) note_unknown_keys();
  }

 private:
  FieldReader(const Json& json, const FieldReader& parent, std::string_view key, std::size_t index)
      : json_(json),
        unknown_keys_(parent.unknown_keys_),
        parent_(&parent),
        key_(key),
        index_(index) {}

  template <class T>
  T get() {
    T value{};
    read(value);
    return value;
  }

  std::size_t one_of(std::span<const std::string_view> names) const {
    const auto name = std::ranges::find(names, json_.is_string() ? json_.get<std::string>() : "");
    if (name == names.end()) {
      std::string choices = "one of";
      for (const std::string_view choice : names) choices += formatted(" \"{}\"", choice);
      expect(false, choices);
    }
    return static_cast<std::size_t>(name - names.begin());
  }

  void note_unknown_keys() {
    for (const auto& member : json_.items()) {
      if (std::ranges::find(known_keys_, member.key()) == known_keys_.end()) {
        unknown_keys_.insert(member.key());
      }
    }
  }

  void expect(bool condition, std::string_view expected) const {
    if (condition) return;
    constexpr std::size_t longest_quote = 60;
    const std::string found = json_.dump(-1, ' ', true).substr(0, longest_quote);
    refuse(formatted("expected {}, but found {}", expected, found));
  }

  [[noreturn]] void refuse(const std::string& reason) const {
    std::string path;
    for (const FieldReader* step = this; step->parent_ != nullptr; step = step->parent_) {
      path.insert(
          0, step->key_.empty() ? formatted("[{}]", step->index_) : formatted(".{}", step->key_));
    }
    fail("{}: {}", path.empty() ? "scenario" : path.substr(1), reason);
  }

  const Json& json_;
  std::set<std::string>& unknown_keys_;
  const FieldReader* parent_ = nullptr;
  std::string_view key_;
  std::size_t index_ = 0;
  std::vector<std::string_view> known_keys_;
};

/// With as many of its days as are whole and possible.
std::optional<Progress::Drill> drill_at_start_of(Bytes text) {
  constexpr int most_tries = 8;
  for (int tries = 0; tries < most_tries && text.rfind('}') != Bytes::npos; ++tries) {
    text = text.substr(0, text.rfind('}'));
    for (const char* ending : {"}", "}]}"}) {
      try {
        const Json json = scenario_format::parse_json(std::string(text) + ending);
        Progress::Drill drill;
        std::set<std::string> unknown_keys;
        FieldReader(json, unknown_keys).read(drill);
        std::erase_if(drill.days, [](const Progress::Day& day) { return !day.is_possible(); });
        return drill;
      } catch (const Error&) {
        continue;  // a shorter part may be whole
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Scenario parse_scenario(std::string_view json) {
  return scenario_format::parse_after_frames(json, {});
}

Scenario scenario_format::parse_after_frames(Bytes json, std::vector<Scenario::Frame> frames) {
  Scenario scenario;
  std::set<std::string> unknown_keys;
  std::optional<std::string> bad_frame;  // kept back, since a wrong version says more
  const Json rest = scenario_format::parse_json(json, [&](const Json& frame) {
    try {
      if (!bad_frame) FieldReader(frame, unknown_keys).append("frames", frame, frames);
    } catch (const Error& error) {
      bad_frame = error.what();
    }
  });
  FieldReader(rest, unknown_keys).read(scenario);
  if (bad_frame) throw Error(*bad_frame);
  scenario.frames = std::move(frames);
  scenario_format::validate(scenario);
  for (const std::string& key : unknown_keys) {
    scenario.warnings.push_back(formatted("the key \"{}\" is unknown and was ignored", key));
  }
  if (rocket_league::mode_named(scenario.mode).name != scenario.mode) {
    std::vector<std::string_view> modes;
    for (const rocket_league::Mode& mode : rocket_league::all_modes()) modes.push_back(mode.name);
    const std::string warning =
        formatted("the mode \"{}\" will play as soccar, since it is not one of: {}", scenario.mode,
                  joined(modes, ", "));
    // It is there already if the scenario was read and written before.
    if (std::ranges::find(scenario.warnings, warning) == scenario.warnings.end())
      scenario.warnings.push_back(warning);
  }
  return scenario;
}

Scenario scenario_format::parse_heading(Bytes file) {
  const Json members =
      parse_members(file, {"source", "drill", "map", "focus", "takeover", "trimmed"});
  Scenario scenario;
  std::set<std::string> unknown_keys;
  FieldReader reader(members, unknown_keys);
  reader.optional("source", scenario.source);
  reader.optional("drill", scenario.drill);
  reader.optional("map", scenario.map);
  reader.optional("focus", scenario.focus);
  reader.optional("takeover", scenario.takeover);
  reader.optional("trimmed", scenario.trimmed);
  return scenario;
}

Progress scenario_format::parse_progress(Bytes json) {
  Progress progress;
  std::set<std::string> unknown_keys;
  FieldReader(parse_json(json), unknown_keys).read(progress);
  // It is written back, and would lose them.
  if (!unknown_keys.empty()) fail("the key \"{}\" is unknown", *unknown_keys.begin());
  for (const Progress::Drill& drill : progress.drills) {
    if (!std::ranges::all_of(drill.days, &Progress::Day::is_possible))
      fail("a day of \"{}\" has more successes than attempts, or fewer than none", drill.title);
  }
  return progress;
}

scenario_format::RescuedProgress scenario_format::rescue_progress(Bytes file) try {
  return {parse_progress(file)};
} catch (const Error& error) {
  const Json heading = parse_members(file, {"version"});
  if (heading.is_object() && heading.contains("version") && heading["version"].is_number() &&
      heading["version"] > progress_version) {
    throw;
  }
  // A drill's record runs from the brace before its id to the next one's.
  const std::string text = text_in(file);
  const auto next_id = [&](std::size_t from) {
    return std::min(text.find(R"("id")", from), text.size());
  };
  RescuedProgress rescued{.damage = error.what()};
  for (std::size_t id = next_id(0), earliest = 0; id < text.size();
       earliest = id, id = next_id(id + 1)) {
    const Bytes around = Bytes(text).substr(earliest, next_id(id + 1) - earliest);
    const std::size_t start = around.rfind('{', id - earliest);
    if (start == Bytes::npos) continue;
    if (auto drill = drill_at_start_of(around.substr(start)))
      rescued.progress.drills.push_back(std::move(*drill));
  }
  return rescued;
}

scenario_format::PackIndex scenario_format::parse_pack_index(Bytes json) {
  PackIndex index;
  std::set<std::string> unknown_keys;
  FieldReader(parse_json(json), unknown_keys).read(index);
  return index;
}

Scenario read_scenario(const std::filesystem::path& path) {
  return naming_file(path, [&] { return parse_scenario(read_file(path)); });
}

}  // namespace runback
