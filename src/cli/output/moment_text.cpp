#include "cli/output/moment_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/format.hpp"
#include "core/text.hpp"
#include "rocket_league/moments/choice.hpp"
#include "rocket_league/wire/marks.hpp"

namespace runback::cli {
namespace {

/// Such as "-0.42". Empty if it is unknown.
std::string impact_text(const rocket_league::Found& found) {
  if (!found.impact) return "";
  return std::abs(*found.impact) < 0.005F ? " 0.00" : formatted("{:+.2f}", *found.impact);
}

}  // namespace

using rocket_league::Mark;

Row mark_cells(std::size_t index, const Mark& mark) {
  // Not as minutes and seconds, which would pass for the game's clock.
  std::string time = mark.time ? formatted("{:.0f} s in", *mark.time) : "-";
  if (mark.clock) time = to_string(rocket_league::ClockTime{*mark.clock, mark.overtime});
  return {formatted("{}", index + 1), time, std::string(name_of(mark.kind)),
          mark.count == 1 ? formatted("{}", mark.frame)
                          : formatted("{} (x{})", mark.frame, mark.count)};
}

std::string marks_table(std::vector<ListedMarks> replays) {
  std::ranges::stable_sort(replays, std::greater(),
                           [](auto& entry) -> auto& { return entry.replay.label.date; });
  std::vector<Row> rows{{"DATE", "NAME", "MAP", "MARK", "RECORDING", "KIND", "FRAME", "FILE"}};
  for (const auto& [file, replay] : replays) {
    const auto& [id, name, date, map] = replay.label;
    for (std::size_t i = 0; i < std::max<std::size_t>(replay.marks.size(), 1); ++i) {
      Row row = i == 0 ? Row{readable_date(replay.label), name.empty() ? "-" : name, map} : Row(3);
      const Row cells = replay.marks.empty() ? Row(4, "-") : mark_cells(i, replay.marks[i]);
      row.insert(row.end(), cells.begin(), cells.end());
      if (i == 0) row.push_back(file);
      rows.push_back(std::move(row));
    }
  }
  return align_columns(std::move(rows));
}

Row play_cells(const rocket_league::Found& found, const rocket_league::ReplayLabel& label,
               const std::string& file) {
  return {impact_text(found), std::string(name_of(found.moment.kind.value_or(MomentKind::mark))),
          found.text, readable_date(label), formatted("{}, frame {}", file, found.moment.frame)};
}

std::string moments_text(const std::string& file, const rocket_league::Searched& searched) {
  const rocket_league::Match& match = searched.match;
  std::vector<Row> rows;
  rows.reserve(searched.moments.size());
  for (const rocket_league::Found& found : searched.moments) {
    rows.push_back({std::string(name_of(found.moment.kind.value_or(MomentKind::mark))),
                    formatted("frame {}", found.moment.frame), found.text, impact_text(found)});
  }
  const std::string& name = match.player(searched.moments.front().player).name;
  return printable(formatted("{}  {}  {}", readable_date(match.label), name, file)) + '\n' +
         align_columns(std::move(rows), "  ") + '\n';
}

}  // namespace runback::cli
