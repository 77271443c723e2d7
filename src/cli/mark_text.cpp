#include "cli/mark_text.hpp"

#include <cmath>
#include <optional>

#include "core/format.hpp"

namespace runback::cli {

using rocket_league::Mark;

Row mark_cells(std::size_t index, const Mark& mark) {
  return {formatted("{}", index + 1),
          mark.time ? minutes_and_seconds(static_cast<int>(std::lround(*mark.time))) : "-",
          std::string(name_of(mark.kind)),
          mark.count == 1 ? formatted("{}", mark.frame)
                          : formatted("{} (x{})", mark.frame, mark.count)};
}

}  // namespace runback::cli
