#include "rocket_league/moments/choice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::rocket_league {
namespace {

constexpr float celebration_seconds = 3;
constexpr float double_press_seconds = 1;

/// The frame that lies this many recorded seconds back; a goal replay does not count.
int rewind(const Timeline& timeline, int frame, float seconds) {
  for (; frame > 0; --frame) {
    if (!timeline.jumps_at(frame)) seconds -= timeline.time(frame) - timeline.time(frame - 1);
    if (seconds < 0) break;
  }
  return frame;
}

/// The last goal from `seconds` before the frame to the frame after it.
std::optional<Moment> recent_goal(const Match& match, int frame, float seconds) {
  const int earliest = rewind(match.timeline, frame, seconds);
  for (auto goal = match.goals.rbegin(); goal != match.goals.rend(); ++goal) {
    const int scored = match.frame_showing(*goal);
    if (scored >= earliest && scored <= frame + 1) {
      return Moment{scored, static_cast<int>(match.goals.rend() - goal)};
    }
  }
  return std::nullopt;
}

/// Empty if the mark only says "keep this replay".
std::optional<Moment> meaning_of(const Match& match, int mark) {
  const Timeline& timeline = match.timeline;
  if (mark < 0 || timeline.size() == 0) return std::nullopt;
  // Pressed after the recording had stopped.
  if (mark >= timeline.size() - 1) {
    return recent_goal(match, timeline.size() - 1, wire::goal_afterglow_seconds);
  }

  // Outside play, a mark means how the last play ended.
  int play = mark;
  while (play >= 0 && timeline.board(play).phase != Phase::play && !timeline.is_missing(play))
    --play;
  if (play < 0) return std::nullopt;
  int end = play;
  while (end < mark && timeline.board(end + 1).phase == Phase::celebration) ++end;
  const float reach = celebration_seconds + timeline.time(end) - timeline.time(play);
  return recent_goal(match, end, reach).value_or(Moment{play});
}

bool are_one(const Moment& earlier, const Moment& later, const Timeline& timeline) {
  if (earlier.goal || later.goal) return earlier.goal == later.goal;
  return std::abs(timeline.time(later.frame) - timeline.time(earlier.frame)) <=
         double_press_seconds;
}

void require_number(int number, std::size_t count, std::string_view noun) {
  if (number < 1 || std::cmp_greater(number, count)) {
    fail("there is no {} {}: the replay has {}", noun, number, counted(count, noun));
  }
}

}  // namespace

std::vector<Mark> resolve_marks(const Match& match) {
  const Timeline& timeline = match.timeline;
  std::vector<Mark> marks = match.marks;
  for (Mark& mark : marks) {
    const auto moment = meaning_of(match, mark.frame);
    mark.kind = MarkKind::keep;
    if (moment) mark.kind = moment->goal ? MarkKind::goal : MarkKind::moment;
    if (moment) {
      mark.clock = timeline.board(moment->frame).clock;
      mark.overtime = timeline.board(moment->frame).overtime;
    }
    if (mark.frame >= 0 && timeline.size() > 0) {
      mark.time =
          std::round(10 * (timeline.time(timeline.clamp(mark.frame)) - timeline.time(0))) / 10;
    }
  }
  return marks;
}

std::vector<Moment> marked_moments(const Match& match) {
  std::vector<Moment> moments;
  for (const Mark& mark : match.marks) {
    const auto moment = meaning_of(match, mark.frame);
    if (!moment) continue;
    const auto same = std::ranges::find_if(
        moments, [&](const Moment& earlier) { return are_one(earlier, *moment, match.timeline); });
    (same != moments.end() ? *same : moments.emplace_back(*moment)).marks.push_back(mark.frame);
  }
  return moments;
}

Moment moment_of_mark(const Match& match, int number) {
  require_number(number, match.marks.size(), "mark");
  const int frame = match.marks[static_cast<std::size_t>(number - 1)].frame;
  for (const Moment& moment : marked_moments(match)) {
    if (std::ranges::find(moment.marks, frame) != moment.marks.end()) return moment;
  }
  fail("mark {} (frame {}) only says to keep the replay; choose a goal, a frame or a clock time",
       number, frame);
}

Moment moment_of_goal(const Match& match, int number) {
  require_number(number, match.goals.size(), "goal");
  for (const Moment& moment : marked_moments(match)) {
    if (moment.goal == number) return moment;
  }
  return {match.frame_showing(match.goals[static_cast<std::size_t>(number - 1)]), number};
}

std::optional<ClockTime> ClockTime::parse(std::string_view text) {
  const bool overtime = text.starts_with('+');
  if (overtime) text.remove_prefix(1);
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos || text.size() != colon + 3) return std::nullopt;
  const auto minutes = parse_number<std::uint16_t>(text.substr(0, colon));
  const auto seconds = parse_number<std::uint16_t>(text.substr(colon + 1));
  if (!minutes || !seconds || *seconds >= 60) return std::nullopt;
  return ClockTime{*minutes * 60 + *seconds, overtime};
}

std::string to_string(ClockTime clock) {
  return formatted("{}{}", clock.overtime ? "+" : "", minutes_and_seconds(clock.seconds));
}

Moment moment_at(const Match& match, ClockTime clock) {
  std::optional<ClockTime> first;
  ClockTime last;
  for (int frame = 0; frame < match.timeline.size(); ++frame) {
    const Scoreboard& board = match.timeline.board(frame);
    if (board.phase != Phase::play || !board.clock) continue;
    if (board.clock == clock.seconds && board.overtime == clock.overtime) return {frame};
    last = {*board.clock, board.overtime};
    if (!first) first = last;
  }
  if (!first) fail("the replay has no play, so its clock never shows {}", to_string(clock));
  fail("the clock never shows {}: it runs from {} to {}", to_string(clock), to_string(*first),
       to_string(last));
}

std::vector<Moment> chosen_moments(const Match& match, const MomentChoice& choice) {
  if (choice.mark) return {moment_of_mark(match, *choice.mark)};
  if (choice.clock) return {moment_at(match, *choice.clock)};
  if (choice.frame) return {Moment{*choice.frame}};
  if (!choice.goals) return marked_moments(match);
  std::vector<Moment> moments;
  for (int number = 1; choice.goals->all && number <= std::ssize(match.goals); ++number)
    moments.push_back(moment_of_goal(match, number));
  for (const int number : choice.goals->numbers) moments.push_back(moment_of_goal(match, number));
  return moments;
}

}  // namespace runback::rocket_league
