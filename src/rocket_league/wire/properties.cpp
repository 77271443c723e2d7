#include "rocket_league/wire/properties.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/format.hpp"
#include "core/intrinsics.hpp"
#include "core/limits.hpp"
#include "rocket_league/wire/fields.hpp"

namespace runback::rocket_league::wire {
namespace {

using namespace std::string_view_literals;

constexpr Text end_of_list{"None\0"sv};

/// In the order of Property::Value.
constexpr std::array<Text, std::variant_size_v<Property::Value>> type_names{
    Text{"IntProperty\0"sv},  Text{"StrProperty\0"sv},   Text{"QWordProperty\0"sv},
    Text{"BoolProperty\0"sv}, Text{"ByteProperty\0"sv},  Text{"FloatProperty\0"sv},
    Text{"NameProperty\0"sv}, Text{"ArrayProperty\0"sv}, Text{"StructProperty\0"sv}};

constexpr auto blank_values = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array{+[](Property::Value& value) { value.emplace<Index>(); }...};
}(std::make_index_sequence<type_names.size()>());

/// Comparing with a constant's bytes takes a few instructions; with a variable's it is a call.
RUNBACK_INLINE bool equals(Text text, const Text& constant) {
  return !text.wide && text.units.size() == constant.units.size() &&
         std::memcmp(text.units.data(), constant.units.data(), constant.units.size()) == 0;
}

/// The type's place in `type_names`, or their number.
template <std::size_t... Index>
std::size_t index_of_type(Text type, std::index_sequence<Index...> /*all*/) {
  std::size_t found = sizeof...(Index);
  static_cast<void>(((equals(type, type_names[Index]) && (found = Index, true)) || ...));
  return found;
}

bool holds_components(const StructProperty& value) {
  return value.name.ascii() == "Vector" || value.name.ascii() == "Rotator";
}

/// What the size field says of a value that takes `bytes` in the file.
std::int32_t size_field(const Property::Value& value, std::size_t bytes, Version version) {
  if (std::holds_alternative<BoolProperty>(value)) return 0;
  if (const auto* structure = std::get_if<StructProperty>(&value)) {
    bytes -= 4 + structure->name.units.size();
  } else if (const auto* byte = std::get_if<ByteProperty>(&value)) {
    if (!version.has_old_property_forms()) bytes -= 4 + byte->enumeration.units.size();
  }
  return static_cast<std::int32_t>(bytes);
}

class PropertyReader {
 public:
  PropertyReader(ByteReader& in, Version version, std::string_view unwanted)
      : in_(in), version_(version), unwanted_(unwanted) {}

  void operator()(Properties& properties) {
    if (++depth_ > limits::property_depth) {
      fail("properties are nested deeper than the limit of {}", limits::property_depth);
    }
    for (Text key = read_text(in_); !equals(key, end_of_list); key = read_text(in_)) {
      read_property(properties.emplace_back(key));
    }
    --depth_;
  }

  template <class Number>
  void operator()(Number& number) {
    number = in_.read<Number>();
  }
  void operator()(Text& text) { text = read_text(in_); }
  void operator()(NameProperty& value) { value.name = read_text(in_); }

  void operator()(BoolProperty& value) {
    value.raw =
        version_.has_old_property_forms() ? in_.read<std::uint32_t>() : in_.read<std::uint8_t>();
  }

  void operator()(ByteProperty& value) {
    if (!version_.has_old_property_forms()) value.enumeration = read_text(in_);
    value.enumeration == end_of_list ? (*this)(value.number) : (*this)(value.name);
  }

  void operator()(ArrayProperty& value) {
    const std::size_t count = read_count(in_, "array elements");
    value.elements.reserve(std::min(count, most_reserved));
    // The elements of an array are alike, so each gets the room that the one before it needed.
    for (std::size_t room = usual_in_element; value.elements.size() < count;) {
      Properties& element = value.elements.emplace_back();
      element.reserve(room);
      (*this)(element);
      room = element.size();
    }
  }

  void operator()(StructProperty& value) {
    value.name = read_text(in_);
    if (holds_components(value)) {
      for (float& component : value.components) (*this)(component);
    } else {
      value.fields.reserve(usual_in_element);
      (*this)(value.fields);
    }
  }

 private:
  static constexpr std::size_t usual_in_element = 4;
  static constexpr std::size_t most_reserved = 32;

  bool is_unwanted(const Property& property) const {
    return std::holds_alternative<ArrayProperty>(property.value) && !unwanted_.empty() &&
           property.key.ascii() == unwanted_;
  }

  /// False if no element ends there, as where another tool has misstated the size.
  bool skip_array(std::size_t size) {
    if (size > in_.remaining() || !in_.peek(size).ends_with(end_of_list.units)) return false;
    in_.take(size);
    return true;
  }

  void read_property(Property& property) {
    const Text type = read_text(in_);
    const std::size_t known = index_of_type(type, std::make_index_sequence<type_names.size()>());
    if (known == type_names.size()) {
      fail(R"(property "{}" has the unknown type "{}")", property.key.utf8(), type.utf8());
    }
    const auto stated_size = in_.read<std::int32_t>();
    property.index = in_.read<std::int32_t>();

    const std::size_t start = in_.offset();
    blank_values[known](property.value);
    if (is_unwanted(property) && skip_array(static_cast<std::size_t>(stated_size))) return;
    std::visit(*this, property.value);
    if (stated_size != size_field(property.value, in_.offset() - start, version_)) {
      property.misstated_size = stated_size;
    }
  }

  ByteReader& in_;
  Version version_;
  std::string_view unwanted_;
  std::size_t depth_ = 0;
};

class PropertyWriter {
 public:
  PropertyWriter(Buffer& out, Version version) : out_(out), version_(version) {}

  void operator()(const Properties& properties) {
    for (const Property& property : properties) write_property(property);
    write_text(out_, end_of_list);
  }

  void operator()(auto number) { append(out_, number); }
  void operator()(Text text) { write_text(out_, text); }
  void operator()(const NameProperty& value) { write_text(out_, value.name); }

  void operator()(BoolProperty value) {
    version_.has_old_property_forms() ? append(out_, value.raw)
                                      : append(out_, static_cast<std::uint8_t>(value.raw));
  }

  void operator()(const ByteProperty& value) {
    if (!version_.has_old_property_forms()) write_text(out_, value.enumeration);
    value.enumeration == end_of_list ? append(out_, value.number) : write_text(out_, value.name);
  }

  void operator()(const ArrayProperty& value) {
    write_count(out_, value.elements.size());
    for (const Properties& element : value.elements) (*this)(element);
  }

  void operator()(const StructProperty& value) {
    write_text(out_, value.name);
    if (holds_components(value)) {
      for (const float component : value.components) append(out_, component);
    } else {
      (*this)(value.fields);
    }
  }

 private:
  void write_property(const Property& property) {
    write_text(out_, property.key);
    write_text(out_, type_names[property.value.index()]);
    const std::size_t size_offset = out_.size();
    append(out_, std::int32_t{0});
    append(out_, property.index);

    const std::size_t start = out_.size();
    std::visit(*this, property.value);
    const std::int32_t size = size_field(property.value, out_.size() - start, version_);
    store(&out_[size_offset], property.misstated_size.value_or(size));
  }

  Buffer& out_;
  Version version_;
};

}  // namespace

Properties read_properties(ByteReader& in, Version version, std::string_view unwanted) {
  constexpr std::size_t usual_in_header = 32;
  Properties properties;
  properties.reserve(usual_in_header);
  PropertyReader(in, version, unwanted)(properties);
  return properties;
}

void write_properties(Buffer& out, const Properties& properties, Version version) {
  PropertyWriter(out, version)(properties);
}

std::int32_t integer_of(const Properties& properties, std::string_view key, std::int32_t absent) {
  const auto* value = find<std::int32_t>(properties, key);
  return value != nullptr ? *value : absent;
}

std::string text_of(const Properties& properties, std::string_view key) {
  if (const auto* text = find<Text>(properties, key)) return text->utf8();
  if (const auto* name = find<NameProperty>(properties, key)) return name->name.utf8();
  return {};
}

std::span<const Properties> elements_of(const Properties& properties, std::string_view key) {
  const auto* array = find<ArrayProperty>(properties, key);
  return array != nullptr ? array->elements : std::span<const Properties>();
}

}  // namespace runback::rocket_league::wire
