#include "rocket_league/analysis/careers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/format.hpp"

namespace runback::rocket_league {

std::optional<std::string> Careers::add(const MatchResult& match, const std::string& file) {
  if (!match.id.empty()) {
    const auto [entry, is_new] = files_.emplace(match.id, file);
    if (!is_new) return entry->second;
  }
  ++matches_;
  std::map<std::string, int> namesakes;
  std::set<std::string> counted_keys;
  std::set<std::string> winning_keys;
  for (const Player& player : match.players) {
    // Without an account there is only the name, which two bots in one match can share.
    const std::string key = player.account
                                ? *player.account
                                : formatted("named {} {}", player.name, ++namesakes[player.name]);
    Career& career = careers_[key];
    career.name = player.name;
    career.account = player.account;
    if (counted_keys.insert(key).second) ++career.matches;
    if (player.team == match.winner && winning_keys.insert(key).second) ++career.wins;
    career.tally += match.tallies[static_cast<std::size_t>(player.id)];
  }
  return std::nullopt;
}

std::vector<Career> Careers::sorted() const {
  std::vector<Career> careers;
  careers.reserve(careers_.size());
  for (const auto& [key, career] : careers_) careers.push_back(career);
  std::ranges::stable_sort(careers, {},
                           [](auto& career) { return std::pair(-career.matches, career.name); });
  return careers;
}

}  // namespace runback::rocket_league
