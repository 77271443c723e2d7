#include "rocket_league/wire/marks.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/wire/records.hpp"

namespace runback::rocket_league {
namespace wire {
namespace {

/// The game writes "2026-04-28 09-30-20", and before 2016 "2015-08-21:22-54".
std::string iso_date(std::string_view date) {
  std::array<unsigned, 6> numbers{};
  std::size_t count = 0;
  while (count < numbers.size() && !date.empty()) {
    const char* const first = &date.front();
    const auto [end, error] = std::from_chars(first, first + date.size(), numbers[count]);
    if (error != std::errc() || numbers[count] > (count == 0 ? 9999U : 59U)) return {};
    date.remove_prefix(std::min(static_cast<std::size_t>(end - first) + 1, date.size()));
    ++count;
  }
  if (count < 3) return {};
  const auto [year, month, day, hour, minute, second] = numbers;
  return formatted("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", year, month, day, hour, minute, second);
}

MarkKind estimate_kind(int frame, const Outline& outline) {
  constexpr float countdown_seconds = 4;
  const float rate = nominal_frame_rate(outline);
  if (static_cast<float>(frame) < countdown_seconds * rate) return MarkKind::keep;
  for (const Properties& goal : elements_of(outline.properties, "Goals")) {
    const auto since = static_cast<float>(std::int64_t{frame} - integer_of(goal, "frame"));
    if (since >= -1 && since <= goal_afterglow_seconds * rate) return MarkKind::goal;
  }
  return frame + std::int64_t{1} >= integer_of(outline.properties, "NumFrames") ? MarkKind::keep
                                                                                : MarkKind::moment;
}

}  // namespace

std::optional<float> estimate_time(int frame, const Outline& outline) {
  const std::vector<Keyframe>& keyframes = outline.keyframes;
  const auto next = std::ranges::find_if(keyframes, [&](auto& key) { return key.frame > frame; });
  if (next == keyframes.begin()) return std::nullopt;
  const Keyframe& last = *std::prev(next);
  const auto frames_to = [&](int later) {
    return static_cast<float>(std::int64_t{later} - last.frame);
  };

  float seconds_per_frame = 1 / nominal_frame_rate(outline);
  if (next != keyframes.end()) {
    // A segment that ends in a goal replay includes that unrecorded time, which would stretch it.
    constexpr float slowest = 1.25F;
    seconds_per_frame =
        std::min((next->time - last.time) / frames_to(next->frame), slowest * seconds_per_frame);
  }
  const float time = last.time - keyframes.front().time + frames_to(frame) * seconds_per_frame;
  return time >= 0 && time < Frame::latest_time ? std::optional(std::round(time * 10) / 10)
                                                : std::nullopt;
}

ReplayLabel label_of(const Outline& outline) {
  const Properties& header = outline.properties;
  return {text_of(header, "Id"), text_of(header, "ReplayName"), iso_date(text_of(header, "Date")),
          text_of(header, "MapName")};
}

std::vector<HeaderGoal> header_goals(const Outline& outline) {
  std::vector<HeaderGoal> goals;
  for (const Properties& goal : elements_of(outline.properties, "Goals")) {
    goals.push_back(
        {integer_of(goal, "frame"), integer_of(goal, "PlayerTeam"), text_of(goal, "PlayerName")});
  }
  return goals;
}

float nominal_frame_rate(const Outline& outline) {
  const auto* rate = find<float>(outline.properties, "RecordFPS");
  return rate != nullptr && *rate >= 1 && *rate <= 1'000 ? *rate : 30;
}

std::vector<Mark> estimate_marks(const Outline& outline) {
  std::vector<int> frames;
  for (const TickMark& tick : outline.tick_marks) {
    if (tick.type.ascii() == TickMark::by_user) frames.push_back(tick.frame);
  }
  std::ranges::sort(frames);

  std::vector<Mark> marks;
  for (const int frame : frames) {
    if (!marks.empty() && marks.back().frame == frame) {
      ++marks.back().count;
    } else {
      marks.push_back({frame, 1, estimate_kind(frame, outline), estimate_time(frame, outline)});
    }
  }
  return marks;
}

MarkedReplay read_marks(ByteReader file, Verify checksums) {
  const Outline outline = read_outline(file, checksums, PlayerStats::skip);
  return {label_of(outline), estimate_marks(outline), outline.warnings()};
}

}  // namespace wire

std::string_view name_of(MarkKind kind) {
  constexpr std::array<std::string_view, 3> names{"moment", "goal", "keep"};
  return names[static_cast<std::size_t>(kind)];
}

std::string readable_date(const ReplayLabel& label) {
  if (label.date.size() < 16) return "-";
  return label.date.substr(0, 10) + ' ' + label.date.substr(11, 5);
}

}  // namespace runback::rocket_league
