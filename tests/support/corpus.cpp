#include "support/corpus.hpp"

#include <algorithm>

#include "os/os.hpp"

namespace runback::test {

namespace fs = std::filesystem;

void Corpus::require() {
  if (fs::is_directory(folder("rocket-league"))) return;
  ASSERT_FALSE(os::environment_path("RUNBACK_REQUIRE_CORPUS") ||
               os::environment_path("RUNBACK_CORPUS"))
      << "there is no corpus at " << folder("rocket-league");
  GTEST_SKIP() << "no corpus";
}

fs::path Corpus::folder(std::string_view game) {
  const fs::path root =
      os::environment_path("RUNBACK_CORPUS").value_or(RUNBACK_SOURCE_DIR "/../shared/corpus");
  // The variable may also name one game's folder.
  return fs::is_directory(root / "expected") ? root / ".." / game : root / game;
}

std::vector<fs::path> Corpus::files(std::string_view game, std::string_view extension) {
  std::vector<fs::path> found;
  for (const auto& entry : fs::directory_iterator(folder(game))) {
    if (entry.path().extension() == extension) found.push_back(entry.path());
  }
  std::ranges::sort(found);
  EXPECT_FALSE(found.empty());
  return found;
}

}  // namespace runback::test
