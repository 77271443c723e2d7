#include "support/checks.hpp"

#include <random>

#include <glm/geometric.hpp>

#include "core/format.hpp"
#include "os/output_file.hpp"

namespace runback::test {

testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance) {
  if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << formatted("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x, actual.y, actual.z,
                      tolerance, expected.x, expected.y, expected.z);
}

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() /
            formatted("runback-test-{:x}", std::random_device()())) {
  std::filesystem::create_directories(path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::add(const std::filesystem::path& name,
                                         std::string_view content) const {
  EXPECT_EQ(write_file(path_ / name, content, IfDifferent::replace), WriteOutcome::written);
  return path_ / name;
}

}  // namespace runback::test
