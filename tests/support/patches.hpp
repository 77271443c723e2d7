#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rocket_league/wire/container.hpp"

namespace runback::test {

/// As if a game patch had brought these attributes: each gets an _ after its name.
inline Buffer with_names_hidden(Bytes file, const std::vector<std::string_view>& names) {
  rocket_league::wire::Container container = rocket_league::wire::read_container(file);
  ScratchMemory scratch;
  for (auto& object : container.objects) {
    if (std::ranges::find(names, object.ascii()) != names.end()) {
      object = rocket_league::wire::Text::from_utf8(object.utf8() + '_', scratch);
    }
  }
  return write_container(container);
}

}  // namespace runback::test
