// Kickoffs and 50-50s, and who came out of each ahead.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rocket_league/play/play_view.hpp"

namespace runback::rocket_league {

struct Challenge {
  int end_frame = 0;               ///< of the next touch, or else where the wait for it ends
  Vec3 way{0};                     ///< that the ball has gone by then
  std::optional<int> next_team{};  ///< that has it then, alone
  std::optional<int> winner{};
};

Challenge challenge_at(const PlayView& view, const Touch& touch);

struct Kickoff {
  int frame = 0;  ///< the first of play
  std::array<std::optional<PlayerId>, 2> takers{};
  std::optional<Touch> first_touch{};
  Challenge challenge{};
  std::optional<Goal> goal{};

  /// Whether it can be won or lost, which takes a touch and an opponent.
  bool is_played_out() const { return first_touch && takers[0] && takers[1]; }
  bool is_taken_by(PlayerId player) const { return takers[0] == player || takers[1] == player; }
};

/// The view must reach from the frame to the end of the challenge.
Kickoff kickoff_at(const PlayView& view, int frame);
/// This looks only at the seconds that it needs.
Kickoff kickoff_at(const Match& match, int frame);
std::vector<Kickoff> kickoffs_in(const PlayView& view);

}  // namespace runback::rocket_league
