#include "rocket_league/scenario/json_text.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/format.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace runback::scenario_format {
namespace {

using Json = nlohmann::json;

constexpr std::string_view frames_key = "frames";
constexpr int frame_depth = 2;

bool is_text(const Json& json, std::string_view text) {
  return json.get_ref<const std::string&>() == text;
}

void count_value(std::size_t& count) {
  if (++count > limits::json_values) {
    fail("it has over {} values in one frame or outside the frames, the limit",
         limits::json_values);
  }
}

/// A first pass that builds nothing, so that a bad file is refused before memory is spent on it.
class Inspector : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return count(); }
  bool boolean(bool /*value*/) override { return count(); }
  bool number_integer(number_integer_t /*value*/) override { return count(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
  bool string(string_t& /*value*/) override { return count(); }
  bool binary(binary_t& /*value*/) override { return count(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) fail("the key \"{}\" appears twice in one object", name);
    if (keys_.size() == 1) is_in_frames_ = name == frames_key;
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library says "[json.exception...] parse error at line 3, column 7: ...".
    const std::string_view message = error.what();
    const auto says = [&](std::string_view text) {
      return message.find(text) != std::string_view::npos;
    };
    if (!says("at line")) fail("not valid JSON: a number is too large");
    std::string_view place = message.substr(message.find("at line"));
    place = place.substr(0, place.find(':'));
    if (says("UTF-8"))
      fail("not valid JSON: there is a strange character {}; save the file as UTF-8", place);
    if (says("unexpected end of input") || says("missing closing quote"))
      fail("not valid JSON: the text breaks off {}", place);
    fail("not valid JSON: there is a mistake {}, such as a comma or a quote too many or too few",
         place);
  }

 private:
  bool count() {
    const bool is_frame = is_in_frames_ && keys_.size() == frame_depth && keys_.back().empty();
    if (is_frame) {
      if (++frames_ > limits::frames) fail("it has over {} frames, the limit", limits::frames);
      values_in_frame_ = 0;
    }
    count_value(is_in_frames_ ? values_in_frame_ : other_values_);
    return true;
  }

  bool open() {
    count();
    if (keys_.size() == limits::json_depth) {
      fail("JSON is nested deeper than the limit of {}", limits::json_depth);
    }
    keys_.emplace_back();
    return true;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
  bool is_in_frames_ = false;
  std::size_t frames_ = 0;
  std::size_t values_in_frame_ = 0;
  std::size_t other_values_ = 0;
};

}  // namespace

Json parse_json(Bytes file, const std::function<void(const Json&)>& take_frame) {
  if (file.empty()) fail("the file is empty");
  const std::string text = text_in(file);
  if (text.find('\0') != std::string::npos) {
    fail("not valid JSON: it contains zero bytes; save the file as UTF-8");
  }
  Inspector inspector;
  Json::sax_parse(text, &inspector);

  using enum Json::parse_event_t;
  bool follows_key = false;
  bool is_in_list = false;
  return Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth == 1) {
      is_in_list = follows_key && event == array_start;
      follows_key = event == key && is_text(parsed, frames_key);
    }
    const bool is_whole = event == object_end || event == array_end || event == value;
    if (!is_in_list || depth != frame_depth || !is_whole) return true;
    take_frame(parsed);
    return false;
  });
}

Json parse_json(Bytes file) {
  return parse_json(file, [](const Json& /*frame*/) {});
}

Json parse_members(Bytes file, std::initializer_list<std::string_view> keys) {
  bool is_wanted = false;
  std::size_t values = 0;
  const auto keep = [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (std::cmp_greater(depth, limits::json_depth)) fail("JSON is nested too deeply");
    if (depth == 1 && event == Json::parse_event_t::key)
      is_wanted = std::ranges::any_of(keys, [&](auto key) { return is_text(parsed, key); });
    if (is_wanted) count_value(values);
    return depth == 0 || is_wanted;
  };
  return Json::parse(text_in(file), keep, false);
}

}  // namespace runback::scenario_format
