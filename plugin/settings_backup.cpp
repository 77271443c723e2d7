#include "settings_backup.hpp"

#include <iomanip>
#include <sstream>

#include "os/input_file.hpp"
#include "os/output_file.hpp"

namespace runback::plugin {
namespace {

constexpr std::string_view format_name = "runback.settings";
constexpr int format_version = 1;

}  // namespace

void write_backup(const std::filesystem::path& path, const OwnSettings& settings) {
  std::ostringstream text;
  text << format_name << ' ' << format_version << '\n';
  const auto write_all = [&](std::string_view kind, const auto& entries) {
    for (const auto& [name, value] : entries) {
      text << kind << ' ' << std::quoted(name) << ' ' << std::quoted(value) << '\n';
    }
  };
  write_all("variable", settings.variables);
  write_all("key", settings.keys);
  write_new_file(path, text.str(), true);
}

OwnSettings read_backup(const std::filesystem::path& path) {
  return naming_file(path, [&] {
    std::istringstream text(read_file(path));
    std::string word;
    int version = 0;
    text >> word >> version;
    if (word != format_name || version != format_version) {
      fail("it does not begin with \"{} {}\"", format_name, format_version);
    }
    OwnSettings settings;
    while (text >> word) {
      std::string name, value;
      if ((word != "variable" && word != "key") ||
          !(text >> std::quoted(name) >> std::quoted(value))) {
        fail("expected a variable or a key with its name and value, at \"{}\"", word);
      }
      (word == "key" ? settings.keys : settings.variables)[name] = value;
    }
    return settings;
  });
}

}  // namespace runback::plugin
