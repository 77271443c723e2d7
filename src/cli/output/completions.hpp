#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace runback::cli {

struct CommandWords {
  std::string name;
  std::vector<std::string> options;  ///< the long ones, without their dashes
};

/// Empty for a shell that we do not know. Anything but a command or an option completes as a file.
std::optional<std::string> completion_script(std::string_view shell,
                                             const std::vector<CommandWords>& commands);

}  // namespace runback::cli
