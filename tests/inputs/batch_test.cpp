#include "inputs/batch.hpp"

#include <atomic>
#include <future>

#include "core/format.hpp"
#include "support/checks.hpp"

namespace runback::inputs {
namespace {

namespace fs = std::filesystem;

TEST(FileFinder, SearchesInOrderAndSurvivesALoop) {
  const test::ScratchFolder folder;
  for (const char* name : {"b.replay", "a/z.REPLAY", "a/notes.txt", "c/d/e.Replay"})
    folder.add(name, "x");
  fs::create_directory_symlink(folder.path(), folder.path() / "c/loop");
  fs::create_symlink("nowhere", folder.path() / "broken.replay");

  FileFinder finder({folder.path() / "a/notes.txt", folder.path()}, {".replay"});
  std::vector<std::string> found;
  while (const auto input = finder.next()) {
    found.push_back(input->path.lexically_relative(folder.path()).generic_string());
    EXPECT_EQ(input->from_folder, found.size() > 1);
  }
  EXPECT_THAT(found, testing::ElementsAre("a/notes.txt", "a/z.REPLAY", "b.replay", "broken.replay",
                                          "c/d/e.Replay"));
}

std::vector<fs::path> numbered_paths() {
  std::vector<fs::path> paths(200);
  for (std::size_t i = 0; i < paths.size(); ++i) paths[i] = formatted("no-such-file-{}", i);
  return paths;
}

TEST(Batch, DeliversInOrderWithFewResultsWaiting) {
  const std::vector<fs::path> paths = numbered_paths();
  FileFinder finder(paths, {});
  std::promise<void> overtaken;
  std::atomic<std::size_t> started = 0;
  std::vector<fs::path> delivered;
  run_batch(finder, 3, [&](const Input& input, Workspace&) {
    ++started;
    if (input.path == paths[10]) overtaken.set_value();
    if (input.path == paths[0]) overtaken.get_future().wait();
    return [&, path = input.path] {
      EXPECT_LE(started - delivered.size(), 24U);
      delivered.push_back(path);
    };
  });
  EXPECT_EQ(delivered, paths);
}

TEST(Batch, StopsAtAFailedDelivery) {
  FileFinder finder(numbered_paths(), {});
  int delivered = 0;
  const Work work = [&](const Input&, Workspace&) {
    return [&] {
      if (++delivered == 5) throw Error("disk full");
    };
  };
  EXPECT_ERROR(run_batch(finder, 4, work), "disk full");
  EXPECT_EQ(delivered, 5);
}

}  // namespace
}  // namespace runback::inputs
