#include "store/practice_way.hpp"

#include <array>

#include "os/input_file.hpp"
#include "store/setting_file.hpp"

namespace runback {
namespace {

constexpr std::array<std::string_view, 3> way_names{"here", "training", "plugin"};

constexpr SettingFile way_file{.name = "practising.json",
                               .format = "runback.practising",
                               .version = 1,
                               .key = "way",
                               .type = nlohmann::json::value_t::string,
                               .refusal = "this is not a way to practise"};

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
  const auto name = way_file.read(home);
  if (!name) return std::nullopt;
  return naming_file(home.root() / way_file.name,
                     [&] { return parse_practice_way(name->get<std::string>()); });
}

void choose_way(const LockedHome& home, PracticeWay way) {
  way_file.write(home, formatted("\"{}\"", name_of(way)));
}

}  // namespace runback
