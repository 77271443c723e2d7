// The header's properties: an ordered tree of named values, in which a name can repeat.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/byte_reader.hpp"
#include "rocket_league/wire/text.hpp"
#include "rocket_league/wire/version.hpp"

namespace runback::rocket_league::wire {

struct Property;
using Properties = std::vector<Property>;

struct BoolProperty {
  std::uint32_t raw = 0;
};

struct NameProperty {
  Text name;
};

struct ByteProperty {
  Text enumeration;  ///< absent in version 0.0; `None` for a plain number
  Text name;
  std::uint8_t number = 0;
};

struct ArrayProperty {
  std::vector<Properties> elements;
};

struct StructProperty {
  Text name;
  Properties fields;
  std::array<float, 3> components{};  ///< in place of the fields, for `Vector` and `Rotator`
};

struct Property {
  using Value = std::variant<std::int32_t, Text, std::uint64_t, BoolProperty, ByteProperty, float,
                             NameProperty, ArrayProperty, StructProperty>;

  /// A constructor, since clearing all of an aggregate's bytes is a large part of reading a header.
  Property(Text name, Value content = {}) : key(name), value(std::move(content)) {}

  Text key;
  Value value;
  std::int32_t index = 0;  ///< the element number, in an array of fixed size
  /// The file's size field where it is wrong. Reading goes by type, so it does no harm.
  std::optional<std::int32_t> misstated_size{};
};

/// The array with the key `unwanted` is left empty. That trusts its stated size.
Properties read_properties(ByteReader& in, Version version, std::string_view unwanted = {});
void write_properties(Buffer& out, const Properties& properties, Version version);

/// The first property with this key, if its value is a T.
template <class T>
const T* find(const Properties& properties, std::string_view key) {
  for (const Property& property : properties) {
    if (property.key.ascii() == key) return std::get_if<T>(&property.value);
  }
  return nullptr;
}

// The game leaves out a property that has its default value.
std::int32_t integer_of(const Properties& properties, std::string_view key,
                        std::int32_t absent = 0);
/// A string or a name, in UTF-8.
std::string text_of(const Properties& properties, std::string_view key);
std::span<const Properties> elements_of(const Properties& properties, std::string_view key);

}  // namespace runback::rocket_league::wire
