#include "rocket_league/dump/output.hpp"

#include "core/format.hpp"

namespace runback::rocket_league::dump {

void Output::grow(std::size_t count) {
  buffer_.resize(size_ + count + size_ / 2);
}

char* Output::put(char* out, const std::string& text) {
  constexpr std::string_view special = "\"\\\b\t\n\f\r", letters = "\"\\btnfr";
  *out++ = '"';
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code >= ' ' && byte != '"' && byte != '\\') {
      *out++ = byte;
    } else if (const std::size_t index = special.find(byte); index != std::string_view::npos) {
      out = put(out, Raw{std::string{'\\', letters[index]}});
    } else {
      out = put(out, Raw{formatted("\\u{:04x}", code)});
    }
  }
  return put(out, "\"");
}

}  // namespace runback::rocket_league::dump
