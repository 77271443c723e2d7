#pragma once

#include <filesystem>
#include <string>

#include <gmock/gmock.h>

#include "runback/error.hpp"
#include "runback/motion.hpp"

namespace runback::test {

/// The message of the Error that `action` throws.
std::string error_of(auto action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

#define EXPECT_ERROR(statement, text)                                           \
  EXPECT_THAT(::runback::test::error_of([&] { static_cast<void>(statement); }), \
              ::testing::HasSubstr(text))

testing::AssertionResult near(Vec3 actual, Vec3 expected, float tolerance);

/// An empty folder that goes away with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path add(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace runback::test
