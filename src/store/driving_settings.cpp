#include "store/driving_settings.hpp"

#include "store/setting_file.hpp"

namespace runback {
namespace {

constexpr SettingFile driving_file{.name = "driving.json",
                                   .format = "runback.driving",
                                   .version = 1,
                                   .key = "settings",
                                   .type = nlohmann::json::value_t::object,
                                   .refusal = "these are not the settings for driving"};

}  // namespace

std::optional<std::string> driving_settings(const Home& home) {
  const auto settings = driving_file.read(home);
  return settings ? std::optional(settings->dump()) : std::nullopt;
}

void save_driving_settings(const LockedHome& home, std::string_view json) {
  driving_file.write(home, json);
}

}  // namespace runback
