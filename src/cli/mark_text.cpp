#include "cli/mark_text.hpp"

#include "core/format.hpp"
#include "rocket_league/clip/moments.hpp"

namespace runback::cli {

using rocket_league::Mark;

Row mark_cells(std::size_t index, const Mark& mark) {
  // Not as minutes and seconds, which would pass for the game's clock.
  std::string time = mark.time ? formatted("{:.0f} s in", *mark.time) : "-";
  if (mark.clock) time = to_string(rocket_league::ClockTime{*mark.clock, mark.overtime});
  return {formatted("{}", index + 1), time, std::string(name_of(mark.kind)),
          mark.count == 1 ? formatted("{}", mark.frame)
                          : formatted("{} (x{})", mark.frame, mark.count)};
}

}  // namespace runback::cli
