// Clock, phase and score on every frame.

#include <algorithm>
#include <map>
#include <optional>

#include "rocket_league/match/passes.hpp"

namespace runback::rocket_league {
namespace {

using Signal = Journal::GameSignal;

Phase phase_named(std::string_view name) {
  if (name == "Active") return Phase::play;
  if (name == "Countdown") return Phase::countdown;
  if (name == "PostGoalScored") return Phase::celebration;
  return Phase::waiting;
}

/// Until 2016 states had numbers, which differ between builds. Play is the one in which the clock
/// runs; the countdown is one above it, and the celebration one below.
int index_of_play(const Journal& journal) {
  std::map<int, int> ticks;
  std::optional<int> clock;
  int state = 0;
  int highest = 0;
  for (const Signal& signal : journal.game_signals) {
    if (signal.type == Signal::state_index) {
      state = signal.value;
      highest = std::max(highest, state);
    } else if (signal.type == Signal::clock) {
      if (clock && std::abs(signal.value - *clock) == 1) ++ticks[state];
      clock = signal.value;
    }
  }
  if (ticks.empty()) return highest - 1;
  return std::ranges::max_element(ticks, {}, [](auto& entry) { return entry.second; })->first;
}

Phase phase_numbered(int index, int play) {
  if (index == play) return Phase::play;
  if (index == play + 1) return Phase::countdown;
  return index == play - 1 ? Phase::celebration : Phase::waiting;
}

}  // namespace

void build_timeline(const wire::Container& container, const Journal& journal, Timeline& timeline) {
  const int play = index_of_play(journal);
  timeline.times = journal.times;
  timeline.board_indexes.reserve(journal.times.size());
  Scoreboard board;
  const auto hold_until = [&](std::size_t frame) {
    if (frame == timeline.board_indexes.size()) return;
    timeline.board_indexes.resize(frame, static_cast<std::uint32_t>(timeline.boards.size()));
    timeline.boards.push_back(board);
  };
  for (const Signal& signal : journal.game_signals) {
    hold_until(static_cast<std::size_t>(signal.frame));
    switch (signal.type) {
      case Signal::clock: board.clock = signal.value; break;
      case Signal::overtime: board.overtime = signal.value != 0; break;
      case Signal::state_name: board.phase = phase_named(container.name(signal.value)); break;
      case Signal::state_index: board.phase = phase_numbered(signal.value, play); break;
      case Signal::blue_score: board.score[0] = signal.value; break;
      case Signal::orange_score: board.score[1] = signal.value; break;
    }
  }
  hold_until(journal.times.size());
}

}  // namespace runback::rocket_league
