#include "core/json_writer.hpp"

#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace runback {
namespace {

void append_number(std::string& out, auto put) {
  std::array<char, number_room> digits;
  out.append(digits.data(), static_cast<std::size_t>(put(digits.data()) - digits.data()));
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
  append_number(out_, [&](char* out) { return put_json_number(out, number); });
}

void JsonWriter::value(double number) {
  begin_value();
  append_number(out_, [&](char* out) { return put_any_json_number(out, number); });
}

void JsonWriter::integer(std::int64_t number) {
  begin_value();
  append_number(out_, [&](char* out) { return put_integer(out, number); });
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
