#include <fcntl.h>

#include "core/os.hpp"
#include "core/platform.hpp"

namespace runback::platform {

void prepare_standard_streams() {}

bool has_colours() {
  return os::environment_path("TERM").value_or("dumb") != "dumb";
}

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::vector<std::filesystem::path> expand_wildcards(const std::filesystem::path& pattern) {
  return {pattern};
}

std::optional<std::filesystem::path> documents_folder() {
  return std::nullopt;
}

int open_for_reading(const std::filesystem::path& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC);
}

}  // namespace runback::platform
