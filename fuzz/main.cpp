// Usage: RUNBACK_FUZZ=TARGET runback_fuzz [libFuzzer's options]

#include <cstdint>
#include <map>

#include "os/os.hpp"
#include "runback/error.hpp"
#include "targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace runback::fuzz;
  static const auto target =
      std::map<std::string, void (*)(runback::Bytes)>{
          {"container", container}, {"stream", stream},
          {"scenario", scenario},   {"archive", archive},
          {"recording", recording}, {"terrain", terrain},
          {"pack", pack},           {"training_pack", training_pack}}
          .at(runback::os::environment_path("RUNBACK_FUZZ").value_or("").string());
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const runback::Error&) {
    return 0;
  }
  return 0;
}
