#include "core/json_writer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"

namespace runback {
namespace {

void append_digits(std::string& out, auto number) {
  std::array<char, 32> digits;
  char* const first = digits.data();
  const char* const last = std::to_chars(first, first + digits.size(), number).ptr;
  out.append(first, static_cast<std::size_t>(last - first));
}

void append_float(std::string& out, std::floating_point auto number) {
  if (std::isfinite(number)) {
    append_digits(out, number + 0);  // adding zero turns -0 into 0
  } else {
    out += "null";
  }
}

}  // namespace

void JsonWriter::value(std::string_view text) {
  literal("\"");
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character < 0x20 || (character >= 0x7F && character <= 0x9F)) {
      out_ += formatted("\\u{:04x}", std::uint32_t{character});
    } else {
      if (character == '"' || character == '\\') out_ += '\\';
      append_utf8(out_, character);
    }
  }
  out_ += '"';
}

void JsonWriter::value(float number) {
  begin_value();
  append_float(out_, number);
}

void JsonWriter::value(double number) {
  begin_value();
  append_float(out_, number);
}

void JsonWriter::integer(std::int64_t number) {
  begin_value();
  append_digits(out_, number);
}

void JsonWriter::literal(std::string_view text) {
  begin_value();
  out_ += text;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  literal("\"");
  out_ += name;
  out_ += "\":";
  place_ = Place::after_key;
  return *this;
}

void JsonWriter::begin_value() {
  if (place_ == Place::after_value) out_ += ',';
  if (place_ != Place::after_key && depth_ <= line_depth_) start_line();
  place_ = Place::after_value;
}

void JsonWriter::start_line() {
  out_ += '\n';
  out_.append(2 * static_cast<std::size_t>(depth_), ' ');
}

void JsonWriter::open(char bracket) {
  begin_value();
  out_ += bracket;
  ++depth_;
  place_ = Place::first;
}

void JsonWriter::close(char bracket) {
  const bool had_lines = depth_ <= line_depth_ && place_ != Place::first;
  --depth_;
  if (had_lines) start_line();
  out_ += bracket;
  place_ = Place::after_value;
}

}  // namespace runback
