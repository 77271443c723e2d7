// What a page of the viewer shows. viewer/src declares the same shapes.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "core/bytes.hpp"
#include "core/json_writer.hpp"
#include "runback/error.hpp"

namespace runback {

struct Page {
  enum class Game : std::uint8_t { rocket_league, uoservice };

  Game game = Game::rocket_league;
  std::string json;
  Buffer rows{};  ///< what would be too bulky as JSON
  Warnings warnings{};
};

/// Collects a value as it changes over the frames or steps.
class Changes {
 public:
  void note(int position, auto write_value) {
    std::string value;
    JsonWriter json(value);
    write_value(json);
    if (!values_.empty() && values_.back() == value) return;
    positions_.push_back(position);
    values_.push_back(std::move(value));
  }

  void write(JsonWriter& json) const {
    json.object([&] {
      json.key("at").array(positions_);
      json.key("values").array(values_, [&](const std::string& value) { json.literal(value); });
    });
  }

 private:
  std::vector<int> positions_;
  std::vector<std::string> values_;
};

/// Each range, of frames or of steps, as a pair.
void write_spans(JsonWriter& json, const auto& ranges) {
  json.array(ranges, [&](const auto& range) { json.array(std::array{range.first, range.end}); });
}

}  // namespace runback
