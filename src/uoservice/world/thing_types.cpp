#include "uoservice/world/thing_types.hpp"

#include <sstream>
#include <vector>

#include <zlib.h>

#include "core/format.hpp"

namespace runback::uoservice {

std::string type_name_of(std::string_view name) {
  std::string lower(name);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  std::vector<std::string> words;
  std::istringstream text(lower);
  for (std::string word; text >> word;) {
    const bool is_count = word.find_first_not_of("0123456789,") == std::string::npos;
    if (word == "the" && words.size() <= 1) {
      words.clear();
    } else if (!words.empty() || (!is_count && word != "a" && word != "an")) {
      words.push_back(word);
    }
  }
  return joined(words, " ");
}

std::uint32_t type_of(std::string_view name) {
  const std::string type = type_name_of(name);
  if (type.empty()) return 0;
  const auto hash =
      crc32(0, reinterpret_cast<const Bytef*>(type.data()), static_cast<uInt>(type.size()));
  return static_cast<std::uint32_t>(1 + hash % (type_count - 1));
}

}  // namespace runback::uoservice
