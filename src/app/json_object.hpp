#pragma once

#include <string>

#include "core/json_writer.hpp"

namespace runback::app {

/// The text of an object with the members that `write_members(json)` writes.
std::string json_object(auto write_members) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { write_members(json); });
  return text;
}

}  // namespace runback::app
