// What happened in some frames of a match, in a player's terms. All of it rests on estimated
// touches.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rocket_league/game/geometry.hpp"
#include "rocket_league/motion/states.hpp"

namespace runback::rocket_league {

struct Touch {
  /// What comes next: a goal for or against, a touch by the own or the other team, or nothing.
  enum Outcome : std::uint8_t { goal, conceded, kept, lost, end };
  static constexpr std::array<std::string_view, 5> outcomes{"goal", "conceded", "kept", "lost",
                                                            "end"};

  int frame = 0;
  PlayerId player = 0;
  int team = 0;
  int episode_end = 0;  ///< the frame after the run of play that it is part of
  Movement ball;        ///< its place at the touch, and its velocity just after
  float speed_before = 0;
  bool aerial = false;
  bool contested = false;
  Outcome outcome = end;
};

struct Shot {
  enum Outcome : std::uint8_t { goal, saved, missed };
  static constexpr std::array<std::string_view, 3> outcomes{"goal", "saved", "missed"};

  Touch touch;
  std::optional<int> credit_frame{};  ///< of the game's own `shot` event
  std::optional<int> goal_number{};   ///< from 1
  Outcome outcome = missed;
};

/// A goal can come this many frames after the play has stopped.
constexpr int goal_slack = 4;

/// Towards the end of the frames, outcomes can be incomplete.
struct Play {
  /// The states reach `margin` frames further.
  Play(const Match& match, FrameRange frames, int margin = 0);
  explicit Play(const Match& match) : Play(match, match.timeline.all()) {}

  /// The last touch up to the frame for which the condition holds, since the kickoff.
  const Touch* last_touch(int frame, auto condition) const {
    for (std::size_t count = touches_until(frame); count > 0; --count) {
      const Touch& touch = touches[count - 1];
      if (frame >= touch.episode_end + goal_slack) break;
      if (condition(touch)) return &touch;
    }
    return nullptr;
  }
  /// The first touch after the frame, in any run of play. Null if there is none.
  const Touch* touch_after(int frame) const;
  /// How many touches there are up to and on the frame.
  std::size_t touches_until(int frame) const;

  States states;
  std::vector<Event> events;
  std::vector<Touch> touches;
};

/// The frame after the run of play that this frame is in, or that it follows at once.
int end_of_episode(const Timeline& timeline, int frame);

/// The goal that ends this run of play, if it comes within this time.
const Goal* goal_after(const Match& match, int frame, float seconds);
bool scores_within(const Match& match, int team, int frame, float seconds);

/// The scorer's last touch or, for a goal without a scorer, its team's.
const Touch* touch_that_scored(const Match& match, const Play& play, const Goal& goal);
/// The touch that a `shot` or `save` event is about.
const Touch* touch_behind(const Match& match, const Play& play, const Event& event);
std::vector<Shot> shots_in(const Match& match, const Play& play);

struct Possession {
  enum End : std::uint8_t { goal, conceded, shot, challenge, lost, end };
  static constexpr std::array<std::string_view, 6> ends{"goal",      "conceded", "shot",
                                                        "challenge", "lost",     "end"};

  FrameRange frames;
  int team = 0;
  int touches = 0;
  End ended = end;
};

std::vector<Possession> possessions_in(const Play& play, const std::vector<Shot>& shots);

}  // namespace runback::rocket_league
