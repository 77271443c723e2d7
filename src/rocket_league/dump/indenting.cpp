#include <utility>

#include "rocket_league/dump/dump.hpp"

namespace runback::rocket_league::dump {
namespace {

class Indenter {
 public:
  explicit Indenter(ByteSink sink) : sink_(std::move(sink)) {}

  void operator()(Bytes compact) {
    out_.clear();
    for (const char character : compact) in_string_ ? put_in_string(character) : put(character);
    sink_(out_);
  }

 private:
  void put_in_string(char character) {
    out_ += character;
    in_string_ = is_escaped_ || character != '"';
    is_escaped_ = !is_escaped_ && character == '\\';
  }

  void put(char character) {
    const bool closes = character == '}' || character == ']';
    if (closes) --depth_;
    // An empty list or object stays on its line.
    if (has_opened_ != closes) start_line();
    out_ += character;
    has_opened_ = character == '{' || character == '[';
    in_string_ = character == '"';
    if (has_opened_) ++depth_;
    if (character == ',') start_line();
    if (character == ':') out_ += ' ';
  }

  void start_line() { out_.append(1, '\n').append(2 * depth_, ' '); }

  ByteSink sink_;
  Buffer out_;
  std::size_t depth_ = 0;
  bool has_opened_ = false;
  bool in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace

ByteSink indenting(ByteSink sink) {
  return Indenter(std::move(sink));
}

}  // namespace runback::rocket_league::dump
