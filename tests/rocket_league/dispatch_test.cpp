#include "core/dispatch.hpp"

#include "rocket_league/analysis/arrays.hpp"
#include "rocket_league/dump/dump.hpp"
#include "rocket_league/read/read_match.hpp"
#include "rocket_league/synth/demo_match.hpp"
#include "support/checks.hpp"
#include "support/reencode.hpp"

namespace runback::rocket_league {
namespace {

/// Something from each hot loop.
struct Results {
  explicit Results(Bytes file) : reencoded(reencode(wire::read_container(file))) {
    write_document(wire::read_container(file), dump::Frames::include,
                   [&](Bytes text) { dump += text; });
    for (const NamedArray& named : arrays_of(read_match(file), {47, 2, true})) {
      if (const auto* floats = std::get_if<Array<float>>(&named.array))
        arrays.insert(arrays.end(), floats->values().begin(), floats->values().end());
    }
  }

  Buffer reencoded, dump;
  std::vector<float> arrays;
};

TEST(HotLoops, GiveTheSameResultsInBothCopies) {
  const Buffer file = rocket_league::demo_match();
  const Results modern(file);
  allows_modern_instructions = false;
  const Results portable(file);
  allows_modern_instructions = true;

  EXPECT_TRUE(portable.reencoded == file);
  EXPECT_TRUE(modern.reencoded == file);
  EXPECT_TRUE(modern.dump == portable.dump);
  EXPECT_GT(modern.arrays.size(), 100'000U);
  EXPECT_TRUE(modern.arrays == portable.arrays);
}

}  // namespace
}  // namespace runback::rocket_league
