#include "cli/mark_text.hpp"

#include <cmath>
#include <optional>

#include "core/format.hpp"

namespace runback::cli {

using rocket_league::Mark;

void write_marked_replay(JsonWriter& json, const rocket_league::ReplayLabel& label,
                         const std::vector<Mark>& marks) {
  const auto or_null = [](std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
  };
  json.member("name", or_null(label.name));
  json.member("date", or_null(label.date));
  json.member("map", or_null(label.map));
  json.key("marks").objects(marks, [&](const Mark& mark) {
    json.member("frame", mark.frame);
    json.member("count", mark.count);
    json.member("kind", name_of(mark.kind));
    json.member("time", mark.time);
  });
}

Row mark_cells(std::size_t index, const Mark& mark) {
  return {formatted("{}", index + 1),
          mark.time ? minutes_and_seconds(static_cast<int>(std::lround(*mark.time))) : "-",
          std::string(name_of(mark.kind)),
          mark.count == 1 ? formatted("{}", mark.frame)
                          : formatted("{} (x{})", mark.frame, mark.count)};
}

}  // namespace runback::cli
