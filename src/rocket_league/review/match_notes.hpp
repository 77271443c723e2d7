// All that a review needs of one match, so that the match itself need not be kept.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rocket_league/moments/copies.hpp"
#include "rocket_league/moments/searcher.hpp"
#include "rocket_league/review/figures.hpp"
#include "rocket_league/review/situation.hpp"

namespace runback::rocket_league {

struct MatchNotes {
  Findings findings;  ///< of all kinds
  Recording recording{};
  std::optional<std::string> player{};  ///< their name; empty if they do not play in it
  std::string account{};                ///< or else their name
  std::string playlist{};               ///< or else the mode
  std::vector<Situation> situations{};  ///< one for each moment
  /// Empty in a match that the danger model does not know.
  std::optional<MatchFigures> figures{};
  std::vector<Found> deciding{};
};

/// A moment of one of several matches, which must outlive it.
struct NotedMoment {
  const MatchNotes* match = nullptr;
  std::size_t index = 0;

  const Found& found() const { return match->findings.moments[index]; }
  const Situation& situation() const { return match->situations[index]; }
  bool is_same_play_as(const NotedMoment& other) const;
};

/// Without what is known of the file alone: its label, its warnings and its recording.
MatchNotes notes_on(const Match& match, PlayerId player);

/// Searches one replay for all kinds of moment, and fills in the notes.
Searched search_and_note(const Searcher& searcher, const inputs::Input& input,
                         wire::Verify checksums, MatchNotes& notes);

}  // namespace runback::rocket_league
