#include "selftest.hpp"

#include "core/format.hpp"

namespace runback::plugin {
namespace {

constexpr std::array call_names{"place the ball",          "place a car",
                                "set a car's boost",       "spawn a bot",
                                "give a bot its body",     "change a car's team",
                                "forbid demolitions",      "switch goals off",
                                "set the game speed",      "switch the D-pad's ball actions off",
                                "learn all pads at once",  "take a pad with SetPickedUp",
                                "take a pad with Pickup2", "open a map",
                                "read the replay viewer",  "set the bots' skill"};
static_assert(call_names.size() == static_cast<std::size_t>(Call::count));

}  // namespace

std::vector<std::string> Selftest::report() const {
  std::vector<std::string> lines;
  lines.reserve(hooks_.size() + calls_.size());
  for (const auto& [event, count] : hooks_) {
    lines.push_back(
        formatted("hook {}: {}", event, count == 0 ? "never fired" : formatted("fired {}", count)));
  }
  for (std::size_t call = 0; call < calls_.size(); ++call) {
    const auto [worked, failed] = calls_[call];
    lines.push_back(formatted(
        "call {}: {}", call_names[call],
        worked + failed == 0 ? "not tried" : formatted("worked {}, failed {}", worked, failed)));
  }
  return lines;
}

}  // namespace runback::plugin
