#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

namespace runback {

/// Appends JSON to a string as it goes, with no tree in between. Floats get the shortest digits
/// that read back as the same value, and text comes out as valid UTF-8 whatever went in.
class JsonWriter {
 public:
  /// Members and elements nested at most `line_depth` deep each start a line.
  explicit JsonWriter(std::string& out, int line_depth = 0) : out_(out), line_depth_(line_depth) {}

  void value(std::string_view text);
  void value(const char* text) { value(std::string_view(text)); }
  void value(float number);
  void value(double number);
  void value(std::nullopt_t /*null*/) { literal("null"); }

  template <std::integral Integer>
  void value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      literal(number ? "true" : "false");
    } else {
      integer(static_cast<std::int64_t>(number));
    }
  }

  template <class T>
  void value(const std::optional<T>& optional) {
    optional ? value(*optional) : value(std::nullopt);
  }

  /// A value that is JSON already.
  void literal(std::string_view text);

  /// The next value goes under this name, which must need no escaping.
  JsonWriter& key(std::string_view name);

  void member(std::string_view name, const auto& content) { key(name).value(content); }

  void object(std::invocable auto write_members) {
    open('{');
    write_members();
    close('}');
  }

  void array_of(std::invocable auto write_elements) {
    open('[');
    write_elements();
    close(']');
  }

  void array(const std::ranges::range auto& elements, auto write_element) {
    open('[');
    for (const auto& element : elements) write_element(element);
    close(']');
  }

  void array(const std::ranges::range auto& values) {
    array(values, [&](const auto& element) { value(element); });
  }

  /// An array with one object for each element.
  void objects(const std::ranges::range auto& elements, auto write_members) {
    array(elements, [&](const auto& element) { object([&] { write_members(element); }); });
  }

 private:
  enum class Place : std::uint8_t { first, after_key, after_value };

  void begin_value();
  void start_line();
  void open(char bracket);
  void close(char bracket);
  void integer(std::int64_t number);

  std::string& out_;
  int line_depth_;
  int depth_ = 0;
  Place place_ = Place::after_key;
};

}  // namespace runback
