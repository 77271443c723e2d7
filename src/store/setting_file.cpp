#include "store/setting_file.hpp"

#include "os/input_file.hpp"
#include "os/output_file.hpp"
#include "rocket_league/scenario/json_text.hpp"

namespace runback {

std::optional<nlohmann::json> SettingFile::read(const Home& home) const {
  const std::optional<Buffer> file = read_file_if_any(home.root() / name);
  if (!file) return std::nullopt;
  return naming_file(home.root() / name, [&] {
    nlohmann::json stored = scenario_format::parse_json(*file);
    if (!stored.is_object() || stored["format"] != format || stored["version"] != version ||
        stored[key].type() != type) {
      fail("{}, in version {}", refusal, version);
    }
    return std::optional<nlohmann::json>(std::in_place, stored[key]);
  });
}

void SettingFile::write(const LockedHome& home, std::string_view value) const {
  write_new_file(
      home.root() / name,
      formatted("{{\"format\":\"{}\",\"version\":{},\"{}\":{}}}\n", format, version, key, value),
      true);
}

}  // namespace runback
