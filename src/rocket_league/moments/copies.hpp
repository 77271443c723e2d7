// A match can be saved twice: as a copy of the file, or in the game and from Match History.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/match/match.hpp"

namespace runback::rocket_league {

struct Recording {
  std::string match;           ///< and whose view of it; empty if that cannot be told
  std::array<int, 3> worth{};  ///< of two copies, the greater is kept
};

Recording recording_of(const Match& match, std::optional<PlayerId> player);

/// Keeps the order, and the best recording of each match. Returns how many it removed.
template <class Item>
std::size_t remove_copies(std::vector<Item>& items, auto recording_in) {
  std::map<std::string, std::size_t> places;
  std::vector<Item> kept;
  for (Item& item : items) {
    const Recording& recording = recording_in(item);
    const auto [place, is_new] = places.try_emplace(recording.match, kept.size());
    if (is_new || recording.match.empty()) {
      kept.push_back(std::move(item));
    } else if (recording.worth > recording_in(kept[place->second]).worth) {
      kept[place->second] = std::move(item);
    }
  }
  items.swap(kept);
  return kept.size() - items.size();
}

}  // namespace runback::rocket_league
