// Players' statistics, added up over many matches.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rocket_league/analysis/stats.hpp"

namespace runback::rocket_league {

struct Career {
  std::string name;
  std::optional<std::string> account;
  int matches = 0;
  int wins = 0;
  Tally tally{};
};

/// What totals need of a match.
struct MatchResult {
  MatchResult(const Match& match, const MatchTallies& of_match)
      : id(match.guid.empty() ? match.label.id : match.guid),
        players(match.players),
        tallies(of_match.players),
        winner(match.winner) {}

  std::string id;  ///< empty if the replay has none
  std::vector<Player> players;
  std::vector<Tally> tallies;
  std::optional<int> winner;
};

class Careers {
 public:
  /// If the match was added before, this adds nothing and returns the file that it came from.
  std::optional<std::string> add(const MatchResult& match, const std::string& file);

  std::size_t matches() const { return matches_; }
  /// Those with the most matches first.
  std::vector<Career> sorted() const;

 private:
  std::map<std::string, Career> careers_;
  std::map<std::string, std::string> files_;  // by the match's id
  std::size_t matches_ = 0;
};

}  // namespace runback::rocket_league
