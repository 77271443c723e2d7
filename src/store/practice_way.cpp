#include "store/practice_way.hpp"

#include <array>

#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/scenario/json_text.hpp"

namespace runback {
namespace {

constexpr std::string_view way_format = "runback.practising";
constexpr int way_version = 1;
constexpr std::array<std::string_view, 3> way_names{"here", "training", "plugin"};

std::filesystem::path way_file(const Home& home) {
  return home.root() / "practising.json";
}

}  // namespace

std::string_view name_of(PracticeWay way) {
  return way_names.at(static_cast<std::size_t>(way));
}

PracticeWay parse_practice_way(std::string_view name) {
  for (std::size_t index = 0; index < way_names.size(); ++index) {
    if (way_names[index] == name) return static_cast<PracticeWay>(index);
  }
  fail("there is no such way to practise");
}

std::optional<PracticeWay> chosen_way(const Home& home) {
  const std::optional<Buffer> file = read_file_if_any(way_file(home));
  if (!file) return std::nullopt;
  return naming_file(way_file(home), [&] {
    nlohmann::json stored = scenario_format::parse_json(*file, [](const auto&) {});
    if (!stored.is_object() || stored["format"] != std::string(way_format) ||
        stored["version"] != way_version || !stored["way"].is_string()) {
      fail("this is not a way to practise, in version {}", way_version);
    }
    return parse_practice_way(stored["way"].get<std::string>());
  });
}

void choose_way(const LockedHome& home, PracticeWay way) {
  write_new_file(way_file(home),
                 formatted("{{\"format\":\"{}\",\"version\":{},\"way\":\"{}\"}}\n", way_format,
                           way_version, name_of(way)),
                 true);
}

}  // namespace runback
