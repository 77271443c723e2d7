// Clock, phase and score on every frame.

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "rocket_league/read/passes.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

using GameSignal = Journal::GameSignal;

/// A match without an end can have its clock stand at 9999:00. No real one shows a day.
constexpr int no_clock = 24 * 60 * 60;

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
  for (const GameSignal& signal : journal.game_signals) {
    if (signal.type == GameSignal::state_index) {
      state = signal.value;
      highest = std::max(highest, state);
    } else if (signal.type == GameSignal::clock) {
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

/// Spreads them between their neighbours. At either end of the match, the usual rate has to do.
void estimate_missing_times(Timeline& timeline, float frame_rate) {
  for (const FrameRange range : timeline.missing) {
    const auto steps = static_cast<float>(range.size() + 1);
    const bool is_last = range.end == timeline.size();
    const float before = range.first > 0 ? timeline.time(range.first - 1)
                                         : timeline.time(range.end) - steps / frame_rate;
    const float after = is_last ? before + steps / frame_rate : timeline.time(range.end);
    for (int frame = range.first; frame < range.end; ++frame) {
      timeline.times[static_cast<std::size_t>(frame)] =
          std::lerp(before, after, static_cast<float>(frame + 1 - range.first) / steps);
    }
  }
}

/// `changes` has the frames on which the board changes.
void find_breaks(Timeline& timeline, std::vector<int> changes) {
  for (int frame = 1; frame < timeline.size(); ++frame) {
    if (timeline.jumps_at(frame)) timeline.jumps.push_back(frame);
  }
  changes.insert(changes.end(), timeline.jumps.begin(), timeline.jumps.end());
  for (const FrameRange missing : timeline.missing)
    changes.insert(changes.end(), {missing.first, missing.end});

  std::set<int> breaks;
  for (const int frame : changes) {
    if (frame < timeline.size() && (timeline.starts_scene(frame) ||
                                    timeline.board(frame).phase != timeline.board(frame - 1).phase))
      breaks.insert(frame);
  }
  timeline.breaks.assign(breaks.begin(), breaks.end());
}

}  // namespace

void build_timeline(const wire::Container& container, const Journal& journal, Timeline& timeline) {
  const int play = index_of_play(journal);
  timeline.times = journal.times;
  timeline.missing = journal.missing;
  estimate_missing_times(timeline, wire::nominal_frame_rate(container));
  timeline.board_indexes.reserve(journal.times.size());
  Scoreboard board;
  std::vector<int> changes;
  const auto hold_until = [&](std::size_t frame) {
    if (frame == timeline.board_indexes.size()) return;
    changes.push_back(static_cast<int>(timeline.board_indexes.size()));
    timeline.board_indexes.resize(frame, static_cast<std::uint32_t>(timeline.boards.size()));
    timeline.boards.push_back(board);
  };
  for (const GameSignal& signal : journal.game_signals) {
    hold_until(static_cast<std::size_t>(signal.frame));
    switch (signal.type) {
      case GameSignal::clock:
        board.clock = signal.value < no_clock
                          ? journal.unknown.unless_needs(Fact::clock, signal.value)
                          : std::nullopt;
        break;
      case GameSignal::overtime: board.overtime = signal.value != 0; break;
      case GameSignal::state_name: board.phase = phase_named(container.name(signal.value)); break;
      case GameSignal::state_index: board.phase = phase_numbered(signal.value, play); break;
      case GameSignal::missing: board = {.score = board.score, .overtime = board.overtime}; break;
      case GameSignal::forfeit:
      case GameSignal::winner: break;
      case GameSignal::score:
        if (const auto team = journal.teams[signal.team_actor])
          board.score[static_cast<std::size_t>(*team)] = signal.value;
        break;
    }
  }
  hold_until(journal.times.size());
  find_breaks(timeline, std::move(changes));
}

}  // namespace runback::rocket_league
