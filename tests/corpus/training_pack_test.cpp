#include "rocket_league/training/training_pack.hpp"

#include "os/input_file.hpp"
#include "support/corpus.hpp"

namespace runback::training {
namespace {

using test::Corpus;

TEST_F(Corpus, TheGamesTrainingPacksAreWrittenAgainByteForByte) {
  const auto paths = files("training-packs", ".Tem");
  ASSERT_GE(paths.size(), 2);
  for (const std::filesystem::path& path : paths) {
    const Buffer file = read_file(path);
    EXPECT_EQ(to_bytes(parse_training_pack(file)), file) << path;
  }
}

}  // namespace
}  // namespace runback::training
