#include "store/settings.hpp"

#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/scenario/json_text.hpp"

namespace runback {
namespace {

constexpr std::string_view settings_format = "runback.driving";
constexpr int settings_version = 1;

std::filesystem::path settings_file(const Home& home) {
  return home.root() / "driving.json";
}

}  // namespace

std::optional<std::string> driving_settings(const Home& home) {
  const std::optional<Buffer> file = read_file_if_any(settings_file(home));
  if (!file) return std::nullopt;
  return naming_file(settings_file(home), [&] {
    nlohmann::json stored = scenario_format::parse_json(*file, [](const auto&) {});
    if (!stored.is_object() || stored["format"] != std::string(settings_format) ||
        stored["version"] != settings_version || !stored["settings"].is_object()) {
      fail("these are not the settings for driving, in version {}", settings_version);
    }
    return stored["settings"].dump();
  });
}

void save_driving_settings(const LockedHome& home, std::string_view json) {
  write_new_file(settings_file(home),
                 formatted("{{\"format\":\"{}\",\"version\":{},\"settings\":{}}}\n",
                           settings_format, settings_version, json),
                 true);
}

}  // namespace runback
