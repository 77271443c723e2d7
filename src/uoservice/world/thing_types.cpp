#include "uoservice/world/thing_types.hpp"

#include <algorithm>

#include <zlib.h>

namespace runback::uoservice {

std::string type_name_of(std::string_view name) {
  const auto is_space = [](char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
  };
  std::string lower(name);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  std::string type;
  for (auto end = lower.begin(); end != lower.end();) {
    const auto start = std::find_if_not(end, lower.end(), is_space);
    end = std::find_if(start, lower.end(), is_space);
    const std::string_view word(start, end);
    if (word == "the" && type.find(' ') == std::string::npos) {
      type.clear();
    } else if (!type.empty()) {
      if (!word.empty()) type.append(" ").append(word);
    } else if (word != "a" && word != "an" &&
               word.find_first_not_of("0123456789,") != std::string::npos) {
      type = word;
    }
  }
  return type;
}

std::uint32_t type_of(std::string_view name) {
  const std::string type = type_name_of(name);
  if (type.empty()) return 0;
  const auto hash =
      crc32(0, reinterpret_cast<const Bytef*>(type.data()), static_cast<uInt>(type.size()));
  return static_cast<std::uint32_t>(1 + hash % (type_count - 1));
}

}  // namespace runback::uoservice
