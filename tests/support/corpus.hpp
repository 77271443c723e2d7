#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

namespace runback::test {

/// For tests on real recordings, which are in RUNBACK_CORPUS or else ../shared/corpus. Without
/// them these tests are skipped, or fail if RUNBACK_REQUIRE_CORPUS is set.
class Corpus : public testing::Test {
 public:
  /// Skips or fails the running test if there is no corpus.
  static void require();
  static std::filesystem::path folder(std::string_view game);
  /// Sorted by name.
  static std::vector<std::filesystem::path> files(std::string_view game,
                                                  std::string_view extension);

 protected:
  void SetUp() override { require(); }
};

}  // namespace runback::test
